-- AlterTable
ALTER TABLE "Room" ADD COLUMN     "archived" BOOLEAN,
ADD COLUMN     "holders" TEXT;

-- CreateTable
CREATE TABLE "LogArchive" (
    "roomId" TEXT NOT NULL,
    "lastSeq" INTEGER NOT NULL,
    "keys" BYTEA NOT NULL,
    "entries" BYTEA NOT NULL,

    CONSTRAINT "LogArchive_pkey" PRIMARY KEY ("roomId","lastSeq")
);

-- CreateIndex
CREATE INDEX "Room_archived_closedAt_idx" ON "Room"("archived", "closedAt");

-- CreateIndex
CREATE INDEX "Room_createdAt_idx" ON "Room"("createdAt");

-- AddForeignKey
ALTER TABLE "LogArchive" ADD CONSTRAINT "LogArchive_roomId_fkey" FOREIGN KEY ("roomId") REFERENCES "Room"("id") ON DELETE CASCADE ON UPDATE CASCADE;
