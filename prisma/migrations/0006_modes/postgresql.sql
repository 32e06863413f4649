-- AlterTable
ALTER TABLE "Release" ADD COLUMN     "extending" TEXT;
