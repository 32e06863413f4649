-- CreateTable
CREATE TABLE "Picture" (
    "name" TEXT NOT NULL PRIMARY KEY,
    "bytes" BLOB NOT NULL
);

-- CreateTable
CREATE TABLE "BundlePicture" (
    "pictureName" TEXT NOT NULL,
    "bundleHash" TEXT NOT NULL,

    PRIMARY KEY ("pictureName", "bundleHash"),
    CONSTRAINT "BundlePicture_pictureName_fkey" FOREIGN KEY ("pictureName") REFERENCES "Picture" ("name") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "BundlePicture_bundleHash_fkey" FOREIGN KEY ("bundleHash") REFERENCES "Bundle" ("hash") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateIndex
CREATE INDEX "BundlePicture_bundleHash_idx" ON "BundlePicture"("bundleHash");
