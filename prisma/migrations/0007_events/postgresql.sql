-- AlterTable
ALTER TABLE "Apikey" ADD COLUMN     "scopes" TEXT;

-- AlterTable
ALTER TABLE "Room" ADD COLUMN     "board" TEXT NOT NULL DEFAULT 'season:1',
ADD COLUMN     "closesAt" TIMESTAMP(3);

-- AlterTable
ALTER TABLE "RunResult" ADD COLUMN     "board" TEXT NOT NULL DEFAULT 'season:1';

-- CreateTable
CREATE TABLE "Season" (
    "number" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "startedAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Season_pkey" PRIMARY KEY ("number")
);

-- CreateTable
CREATE TABLE "PastEvent" (
    "id" TEXT NOT NULL,
    "card" TEXT NOT NULL,
    "wasLive" BOOLEAN NOT NULL,

    CONSTRAINT "PastEvent_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Daily" (
    "game" TEXT NOT NULL,
    "day" TEXT NOT NULL,
    "releaseId" TEXT NOT NULL,
    "seed" TEXT NOT NULL,
    "closesAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Daily_pkey" PRIMARY KEY ("game","day")
);

-- CreateTable
CREATE TABLE "DailyAttempt" (
    "userId" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "day" TEXT NOT NULL,
    "roomId" TEXT NOT NULL,

    CONSTRAINT "DailyAttempt_pkey" PRIMARY KEY ("userId","game","day")
);

-- CreateIndex
CREATE UNIQUE INDEX "DailyAttempt_roomId_key" ON "DailyAttempt"("roomId");

-- CreateIndex
CREATE INDEX "Room_closedAt_closesAt_idx" ON "Room"("closedAt", "closesAt");

-- CreateIndex
CREATE INDEX "RunResult_ranking_idx" ON "RunResult"("board", "game", "profile", "ranked", "rules", "partySize", "score" DESC, "finishedAt");

-- AddForeignKey
ALTER TABLE "DailyAttempt" ADD CONSTRAINT "DailyAttempt_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DailyAttempt" ADD CONSTRAINT "DailyAttempt_roomId_fkey" FOREIGN KEY ("roomId") REFERENCES "Room"("id") ON DELETE CASCADE ON UPDATE CASCADE;
