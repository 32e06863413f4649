-- DropIndex
DROP INDEX "RunResult_releaseId_game_profile_ranked_score_finishedAt_idx";

-- AlterTable
ALTER TABLE "RunResult" ADD COLUMN     "lastStage" INTEGER,
ADD COLUMN     "partySize" INTEGER,
ADD COLUMN     "rules" TEXT;

-- CreateIndex
CREATE INDEX "RunResult_board_idx" ON "RunResult"("releaseId", "game", "profile", "ranked", "rules", "partySize", "score" DESC, "finishedAt");

-- CreateIndex
CREATE INDEX "RunResult_partySize_score_idx" ON "RunResult"("partySize", "score");
