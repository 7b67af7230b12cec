# The crypt's floors are now made by this generator. Without the patch, it runs only when picked.
kind: patch
target: floor/crypt:crypt
set: { generator: chambers }
