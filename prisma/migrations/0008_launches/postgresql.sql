-- CreateEnum
CREATE TYPE "CommentKind" AS ENUM ('comment', 'requested', 'approved', 'sentBack', 'withdrawn');

-- CreateEnum
CREATE TYPE "LaunchState" AS ENUM ('scheduled', 'staged', 'published', 'stopped');

-- AlterEnum
ALTER TYPE "Role" ADD VALUE 'editor';

-- AlterEnum
-- This migration adds more than one value to an enum.
-- With PostgreSQL versions 11 and earlier, this is not possible
-- in a single migration. This can be worked around by creating
-- multiple migrations, each migration adding only one value to
-- the enum.


ALTER TYPE "DraftState" ADD VALUE 'scheduled';
ALTER TYPE "DraftState" ADD VALUE 'staged';

-- AlterTable
ALTER TABLE "User" ADD COLUMN     "guestId" TEXT;

-- AlterTable
ALTER TABLE "Publication" ADD COLUMN     "playerNote" TEXT;

-- AlterTable
ALTER TABLE "Draft" ADD COLUMN     "reviewRequestedAt" TIMESTAMP(3);

-- CreateTable
CREATE TABLE "DraftPerson" (
    "draftId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "edited" BOOLEAN NOT NULL DEFAULT false,
    "approves" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "DraftPerson_pkey" PRIMARY KEY ("draftId","userId")
);

-- CreateTable
CREATE TABLE "DraftComment" (
    "draftId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "kind" "CommentKind" NOT NULL,
    "path" TEXT,
    "text" TEXT NOT NULL,
    "authorId" TEXT,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "DraftComment_pkey" PRIMARY KEY ("draftId","number")
);

-- CreateTable
CREATE TABLE "Launch" (
    "id" TEXT NOT NULL,
    "draftId" TEXT NOT NULL,
    "state" "LaunchState" NOT NULL,
    "baseId" TEXT NOT NULL,
    "releaseId" TEXT NOT NULL,
    "authorId" TEXT,
    "note" TEXT NOT NULL,
    "playerNote" TEXT NOT NULL,
    "share" INTEGER NOT NULL,
    "faultLimit" INTEGER NOT NULL,
    "dueAt" TIMESTAMP(3) NOT NULL,
    "stagedAt" TIMESTAMP(3),
    "endedAt" TIMESTAMP(3),
    "reason" TEXT,
    "number" INTEGER,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Launch_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "RolloutTable" (
    "roomId" TEXT NOT NULL,
    "launchId" TEXT NOT NULL,
    "player" TEXT NOT NULL,
    "staged" BOOLEAN NOT NULL,
    "share" INTEGER NOT NULL,
    "openedAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "RolloutTable_pkey" PRIMARY KEY ("roomId")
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

-- AddForeignKey
ALTER TABLE "DraftPerson" ADD CONSTRAINT "DraftPerson_draftId_fkey" FOREIGN KEY ("draftId") REFERENCES "Draft"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DraftPerson" ADD CONSTRAINT "DraftPerson_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DraftComment" ADD CONSTRAINT "DraftComment_draftId_fkey" FOREIGN KEY ("draftId") REFERENCES "Draft"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DraftComment" ADD CONSTRAINT "DraftComment_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Launch" ADD CONSTRAINT "Launch_draftId_fkey" FOREIGN KEY ("draftId") REFERENCES "Draft"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Launch" ADD CONSTRAINT "Launch_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RolloutTable" ADD CONSTRAINT "RolloutTable_roomId_fkey" FOREIGN KEY ("roomId") REFERENCES "Room"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RolloutTable" ADD CONSTRAINT "RolloutTable_launchId_fkey" FOREIGN KEY ("launchId") REFERENCES "Launch"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
