-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_DraftField" (
    "draftId" TEXT NOT NULL,
    "path" TEXT NOT NULL,
    "value" TEXT NOT NULL,
    "reverted" BOOLEAN NOT NULL DEFAULT false,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "deletedText" TEXT,
    "editorId" TEXT,
    "updatedAt" DATETIME NOT NULL,

    PRIMARY KEY ("draftId", "path"),
    CONSTRAINT "DraftField_draftId_fkey" FOREIGN KEY ("draftId") REFERENCES "Draft" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "DraftField_editorId_fkey" FOREIGN KEY ("editorId") REFERENCES "User" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);
INSERT INTO "new_DraftField" ("draftId", "editorId", "path", "updatedAt", "value") SELECT "draftId", "editorId", "path", "updatedAt", "value" FROM "DraftField";
DROP TABLE "DraftField";
ALTER TABLE "new_DraftField" RENAME TO "DraftField";
CREATE INDEX "DraftField_draftId_revision_path_idx" ON "DraftField"("draftId", "revision", "path");
CREATE INDEX "DraftField_editorId_idx" ON "DraftField"("editorId");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;
