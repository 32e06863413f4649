-- CreateTable
CREATE TABLE "JobStep" (
    "jobId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "output" BYTEA NOT NULL,

    CONSTRAINT "JobStep_pkey" PRIMARY KEY ("jobId","key")
);

-- AddForeignKey
ALTER TABLE "JobStep" ADD CONSTRAINT "JobStep_jobId_fkey" FOREIGN KEY ("jobId") REFERENCES "Job"("id") ON DELETE CASCADE ON UPDATE CASCADE;
