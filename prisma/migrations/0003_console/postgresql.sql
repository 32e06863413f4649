-- AlterTable
ALTER TABLE "DraftField" ADD COLUMN     "deletedText" TEXT,
ADD COLUMN     "reverted" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "revision" INTEGER NOT NULL DEFAULT 0;

-- CreateIndex
CREATE INDEX "DraftField_draftId_revision_path_idx" ON "DraftField"("draftId", "revision", "path");
