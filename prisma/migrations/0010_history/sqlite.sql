-- AlterTable
ALTER TABLE "Room" ADD COLUMN "archived" BOOLEAN;
ALTER TABLE "Room" ADD COLUMN "holders" TEXT;

-- CreateTable
CREATE TABLE "LogArchive" (
    "roomId" TEXT NOT NULL,
    "lastSeq" INTEGER NOT NULL,
    "keys" BLOB NOT NULL,
    "entries" BLOB NOT NULL,

    PRIMARY KEY ("roomId", "lastSeq"),
    CONSTRAINT "LogArchive_roomId_fkey" FOREIGN KEY ("roomId") REFERENCES "Room" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "Room_archived_closedAt_idx" ON "Room"("archived", "closedAt");

-- CreateIndex
CREATE INDEX "Room_createdAt_idx" ON "Room"("createdAt");
