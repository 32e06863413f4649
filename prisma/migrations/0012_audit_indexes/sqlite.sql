-- DropIndex
DROP INDEX "Audit_actorId_idx";

-- CreateIndex
CREATE INDEX "Audit_actorId_id_idx" ON "Audit"("actorId", "id");

-- CreateIndex
CREATE INDEX "Audit_subject_id_idx" ON "Audit"("subject", "id");
