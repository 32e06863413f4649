-- DropIndex
DROP INDEX "RunResult_board_idx";

-- DropIndex
DROP INDEX "RunResult_ranking_idx";

-- AlterTable
ALTER TABLE "Room" ADD COLUMN "previousId" TEXT;

-- AlterTable
ALTER TABLE "RunResult" ADD COLUMN "cleared" INTEGER;
ALTER TABLE "RunResult" ADD COLUMN "playsToClear" INTEGER;

-- AlterTable
ALTER TABLE "Season" ADD COLUMN "publication" INTEGER;

-- AlterTable
ALTER TABLE "Draft" ADD COLUMN "upgrade" TEXT;

-- CreateIndex
CREATE UNIQUE INDEX "Room_previousId_key" ON "Room"("previousId");

-- CreateIndex
CREATE INDEX "RunResult_release_rank_idx" ON "RunResult"("releaseId", "game", "profile", "ranked", "rules", "partySize", "cleared" DESC, "playsToClear", "finishedAt");

-- CreateIndex
CREATE INDEX "RunResult_board_rank_idx" ON "RunResult"("board", "game", "profile", "ranked", "rules", "partySize", "cleared" DESC, "playsToClear", "finishedAt");

-- CreateIndex
CREATE INDEX "RunResult_playsToClear_stage_idx" ON "RunResult"("playsToClear", "stage");
