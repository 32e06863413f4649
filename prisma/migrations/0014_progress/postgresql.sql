-- AlterTable
ALTER TABLE "User" ADD COLUMN     "playingSince" TIMESTAMP(3);

-- AlterTable
ALTER TABLE "Member" ADD COLUMN     "earned" TEXT;

-- CreateTable
CREATE TABLE "Progress" (
    "userId" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "content" TEXT NOT NULL DEFAULT '{}',

    CONSTRAINT "Progress_pkey" PRIMARY KEY ("userId","game")
);

-- AddForeignKey
ALTER TABLE "Progress" ADD CONSTRAINT "Progress_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;
