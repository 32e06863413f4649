-- CreateTable
CREATE TABLE "JobStep" (
    "jobId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "output" BLOB NOT NULL,

    PRIMARY KEY ("jobId", "key"),
    CONSTRAINT "JobStep_jobId_fkey" FOREIGN KEY ("jobId") REFERENCES "Job" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
