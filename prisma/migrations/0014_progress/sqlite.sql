-- AlterTable
ALTER TABLE "User" ADD COLUMN "playingSince" DATETIME;

-- AlterTable
ALTER TABLE "Member" ADD COLUMN "earned" TEXT;

-- CreateTable
CREATE TABLE "Progress" (
    "userId" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "content" TEXT NOT NULL DEFAULT '{}',

    PRIMARY KEY ("userId", "game"),
    CONSTRAINT "Progress_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
