-- CreateTable
CREATE TABLE "Picture" (
    "name" TEXT NOT NULL,
    "bytes" BYTEA NOT NULL,

    CONSTRAINT "Picture_pkey" PRIMARY KEY ("name")
);

-- CreateTable
CREATE TABLE "BundlePicture" (
    "pictureName" TEXT NOT NULL,
    "bundleHash" TEXT NOT NULL,

    CONSTRAINT "BundlePicture_pkey" PRIMARY KEY ("pictureName","bundleHash")
);

-- CreateIndex
CREATE INDEX "BundlePicture_bundleHash_idx" ON "BundlePicture"("bundleHash");

-- AddForeignKey
ALTER TABLE "BundlePicture" ADD CONSTRAINT "BundlePicture_pictureName_fkey" FOREIGN KEY ("pictureName") REFERENCES "Picture"("name") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "BundlePicture" ADD CONSTRAINT "BundlePicture_bundleHash_fkey" FOREIGN KEY ("bundleHash") REFERENCES "Bundle"("hash") ON DELETE RESTRICT ON UPDATE CASCADE;
