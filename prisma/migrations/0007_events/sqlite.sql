-- AlterTable
ALTER TABLE "Apikey" ADD COLUMN "scopes" TEXT;

-- CreateTable
CREATE TABLE "Season" (
    "number" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "name" TEXT NOT NULL,
    "startedAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP
);

-- CreateTable
CREATE TABLE "PastEvent" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "card" TEXT NOT NULL,
    "wasLive" BOOLEAN NOT NULL
);

-- CreateTable
CREATE TABLE "Daily" (
    "game" TEXT NOT NULL,
    "day" TEXT NOT NULL,
    "releaseId" TEXT NOT NULL,
    "seed" TEXT NOT NULL,
    "closesAt" DATETIME NOT NULL,

    PRIMARY KEY ("game", "day")
);

-- CreateTable
CREATE TABLE "DailyAttempt" (
    "userId" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "day" TEXT NOT NULL,
    "roomId" TEXT NOT NULL,

    PRIMARY KEY ("userId", "game", "day"),
    CONSTRAINT "DailyAttempt_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "DailyAttempt_roomId_fkey" FOREIGN KEY ("roomId") REFERENCES "Room" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- These columns are added in place, since rebuilding the two tables would copy every row.
ALTER TABLE "Room" ADD COLUMN "board" TEXT NOT NULL DEFAULT 'season:1';
ALTER TABLE "Room" ADD COLUMN "closesAt" DATETIME;
ALTER TABLE "RunResult" ADD COLUMN "board" TEXT NOT NULL DEFAULT 'season:1';

-- CreateIndex
CREATE INDEX "Room_closedAt_closesAt_idx" ON "Room"("closedAt", "closesAt");

-- CreateIndex
CREATE INDEX "RunResult_ranking_idx" ON "RunResult"("board", "game", "profile", "ranked", "rules", "partySize", "score" DESC, "finishedAt");

-- CreateIndex
CREATE UNIQUE INDEX "DailyAttempt_roomId_key" ON "DailyAttempt"("roomId");
