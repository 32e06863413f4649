-- AlterTable
ALTER TABLE "User" ADD COLUMN "guestId" TEXT;

-- AlterTable
ALTER TABLE "Publication" ADD COLUMN "playerNote" TEXT;

-- AlterTable
ALTER TABLE "Draft" ADD COLUMN "reviewRequestedAt" DATETIME;

-- CreateTable
CREATE TABLE "DraftPerson" (
    "draftId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "edited" BOOLEAN NOT NULL DEFAULT false,
    "approves" BOOLEAN NOT NULL DEFAULT false,

    PRIMARY KEY ("draftId", "userId"),
    CONSTRAINT "DraftPerson_draftId_fkey" FOREIGN KEY ("draftId") REFERENCES "Draft" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "DraftPerson_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "DraftComment" (
    "draftId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "kind" TEXT NOT NULL,
    "path" TEXT,
    "text" TEXT NOT NULL,
    "authorId" TEXT,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,

    PRIMARY KEY ("draftId", "number"),
    CONSTRAINT "DraftComment_draftId_fkey" FOREIGN KEY ("draftId") REFERENCES "Draft" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "DraftComment_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "User" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Launch" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "draftId" TEXT NOT NULL,
    "state" TEXT NOT NULL,
    "baseId" TEXT NOT NULL,
    "releaseId" TEXT NOT NULL,
    "authorId" TEXT,
    "note" TEXT NOT NULL,
    "playerNote" TEXT NOT NULL,
    "share" INTEGER NOT NULL,
    "faultLimit" INTEGER NOT NULL,
    "dueAt" DATETIME NOT NULL,
    "stagedAt" DATETIME,
    "endedAt" DATETIME,
    "reason" TEXT,
    "number" INTEGER,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "Launch_draftId_fkey" FOREIGN KEY ("draftId") REFERENCES "Draft" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Launch_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "User" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "RolloutTable" (
    "roomId" TEXT NOT NULL PRIMARY KEY,
    "launchId" TEXT NOT NULL,
    "player" TEXT NOT NULL,
    "staged" BOOLEAN NOT NULL,
    "share" INTEGER NOT NULL,
    "openedAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "RolloutTable_roomId_fkey" FOREIGN KEY ("roomId") REFERENCES "Room" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "RolloutTable_launchId_fkey" FOREIGN KEY ("launchId") REFERENCES "Launch" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "DraftPerson_userId_idx" ON "DraftPerson"("userId");

-- CreateIndex
CREATE INDEX "DraftComment_authorId_idx" ON "DraftComment"("authorId");

-- CreateIndex
CREATE INDEX "Launch_state_dueAt_idx" ON "Launch"("state", "dueAt");

-- CreateIndex
CREATE INDEX "Launch_draftId_idx" ON "Launch"("draftId");

-- CreateIndex
CREATE INDEX "Launch_authorId_idx" ON "Launch"("authorId");

-- CreateIndex
CREATE INDEX "RolloutTable_launchId_player_roomId_idx" ON "RolloutTable"("launchId", "player", "roomId");
