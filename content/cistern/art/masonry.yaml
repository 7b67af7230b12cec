# Textures repeat, and their frames are variants. A patch is three tiles by three: its edges, corners and middle.
kind: sprite
id: floor
width: 16
height: 16
palette: { 1: "#2b2823", f: "#3b362e", 2: "#484136", F: "#544b3d" }
rows: |
  FFFFFFF12FFfFFF1 FFFFFFF1FFFf2FFf FFFFFFFfFFFf2F2f 222FFFF1F2F1FFFf FFFFFFF1FFF1FFFf FFFFFFFf2FFfFFFf
  2222222f2221FFF1 FFFFFFF122212221 FFFFFFF122212221 22222221222f222f FFFFFFF12221FFFf FFFFFFFf222fFFFf
  2222222f222fFFFf FFFFFFF1222f222f FFFFFFFf222f222f 2222222f222f2221 FFFfFFF12221FFFf FFFFFFFf2221FFF1
  11ff11f12221FFFf 11f11f1f2221222f 1f1111f1222f222f 111f11112221222f 1111ff11222fFFF1 11f11f1f2221FFF1
  FFFFFF21222fFFFf FFFF2FFf22212221 FFFF2F2f222f222f 2FFF2FFf22212221 2222222f2221FFF1 F2FFF2F12221FFF1
  2222222f222fFFF1 2222222f222f2221 2222222f2221222f 22222221222f2221 fffffff1222fFFFf 2222222f2221FFF1
  2222222f2221FFFf 222222212221222f 22222f2122212f21 2222222f22ff2221 fffffffff221FFF1 222f2221f221FFF1
  fff1111f11ff1f1f 11f1ff1f1f1ff1f1 111111111f11ff1f f1f11f11111111f1 1ffff1f111f111ff fff111ff11fff1f1
  FFF1222f2F22FFF1 FF21FFF1FFFFFFFf FFFfff21FFFFFFF1 FFF1FFF122222221 222fFFF1FFF22FFf FFFfFFF1FFFFFFF1
  222122212222222f 222fFFF122222221 FFFfffff2222222f FFF1FFF1ffffffff ffff222122222221 FFF122212222222f
  222f22212222222f 2221FFF12222222f FFFffff12222222f FFF1FFFfffffffff fff1222122222221 FFFf222f2222222f
  222f222111111ff1 222fFFF1f11111f1 FFF1fffff11f111f FFFfFFF111f11111 fff1222ffff1fff1 FFF122211111111f
  222f2221FFFFF2F1 2221FFF1F2FFF2Ff FFF1fff1FFF222F1 FFFfFFF1FFFFFFF1 ffff22212222f22f FFF12221FFFFF2F1
  222f222f2222222f 2221FFF122222221 FFF1fff12222222f FFFfFFFfFFFFFFFf fff1222ffffffff1 FFF1222122222221
  2221222f2222222f 222fFFFf22222221 FFF1fff122222221 fFFfFFF1FFFFFFFf fff122ffffffffff FFFf2f212222222f
  1fffff11fff1ff11 f1fff1f1f1f1ff1f f11f111f1f11f11f fff111f1ff1f1fff f111f1f11111f111 1ff11ff11f111fff
---
kind: sprite
id: wall-face
width: 16
height: 16
palette:
  { K: "#171614", 1: "#2b2823", f: "#3b362e", 2: "#484136", F: "#544b3d", 3: "#6f644e", 4: "#998a68",
    e: "#24443a", g: "#3f7a52", G: "#8cbf62" }
rows: |
  KKKKKKKKKKKKKKKK KKKKKKKKKKKKKKKK KKKKKKKKKKKKKKKK KKKKKKKKKKKKKKKK KKKKKKKKKKKKKKKK
  2222222222222221 2222222222222221 2222222222222221 2222222222222221 2222222222222221
  FFFFFFFFFFFFFFF1 FFFFFFFFFFFFFFF1 FFFFFFFFFFFFFFF1 FFFFFFFFFFFFFFF1 FFFFFFFFFFFFFFF1
  1111111111111111 1111111111111111 1111111111111111 1111111111111111 1111111111111111
  4444444144444444 4444444144444444 4444444144444444 4444444144444444 4444444144444444
  FF3FF331FF333333 3FF33331333FF333 3FF3333133333333 33333331333FF333 3333333133333FF3
  3333333133333333 FF33333133333333 3333333133333333 3333333133333333 3FF3333133333333
  33333FF13333333F 33333FF13333333F 33FF3FF13333333F 33FF3FF13333333F 33333FF13333333F
  1111111111111111 1111111111111111 1111111111111111 1111111111111111 1111111111111111
  44414g4g444144g4 44414444g4414444 4441444444414444 g4414444g4414444 g441444444414444
  33g13g3g333133g3 333g3333g3g13333 3331g3333331ggg3 g3313333ggg13333 g3g13333333133g3
  gggeggggGggegggG gGgegggggggGgggg gggegggggggGggGg gggegGgggggegggg GggegggggggeGggg
  eeeKeeeeee2K2eee ee2KeeeeeeeKeee2 eeeKeeeeeeeKe2e2 eeeKee2eeeeK2eee eee2eeee2eeKeeee
  1111111111111111 1111111111111111 1111111111111111 1111111111111111 1111111111111111
  eeeefeeKeeefeeee eefeeeeKeeeefeee eeeeeeefeeeeeefe eefefeeKeeeeeeee eeeeeeeKfeeefeee
  KKKKKKKKKKKKKKKK KKKKKKKKKKKKKKKK KKKKKKKKKKKKKKKK KKKKKKKKKKKKKKKK KKKKKKKKKKKKKKKK
---
kind: sprite
id: shallows
width: 24
height: 24
palette: { 3: "#6f644e", 4: "#998a68", a: "#17708cb0", A: "#0c3a50d0", s: "#58c8d0b0", S: "#2a8ca4b0" }
rows: |
  333333333333333333333333
  3AAAAAAAAAAAAAAAAAAAAAA3
  3AAAAAAAAAAAAAAAAAAAAAA3
  3AaaaaaaaaaaaaaaaaaaaaS3
  3AaaaaaaaaaaaaaaaaaaaaS3
  3AaaaaaaaaaaaaaaaaaaaaS3
  3AaaaSSaaaaaaSSaaaaaaSS3
  3AaaaaaaaaaaaaaaaaaaaaS3
  3AaaaaaaaaaaaaaaaaaaaaS3
  3AaaaaaaaaaaaaaaaaaaaaS3
  3ASSaaaaaSSSaaaaaSSSaaS3
  3AaaaaaaaaaaaaaaaaaaaaS3
  3AaaaaaaaaaaaaaaaaaaaaS3
  3AaaaaaaaaaaaaaaaaaaaaS3
  3AaaaSSaaaaaaSSaaaaaaSS3
  3AaaaaaaaaaaaaaaaaaaaaS3
  3AaaaaaaaaaaaaaaaaaaaaS3
  3AaaaaaaaaaaaaaaaaaaaaS3
  3ASSaaaaaSSSaaaaaSSSaaS3
  3AaaaaaaaaaaaaaaaaaaaaS3
  3AaaaaaaaaaaaaaaaaaaaaS3
  3AaaaaaaaaaaaaaaaaaaaaS3
  3ASSssssssSSssssssSSsss3
  344444444444444444444443
---
kind: sprite
id: basin
width: 24
height: 24
palette:
  { k: "#0b0a12", K: "#171614", 1: "#2b2823", 2: "#484136", F: "#544b3d", 3: "#6f644e", 4: "#998a68",
    5: "#d0c096", e: "#24443a", n: "#123c52", u: "#1f6f86" }
rows: |
  .kkkkkkkkkkkkkkkkkkkkkk.
  k5555555555555555555555k
  k4444444444444444444444k
  k5422222222222222222234k
  k54KKKKKKKKKKKKKKKKKK34k
  k54Knnnnnnnnnnnnnnnnn34k
  k54Knnnnnuunnnnnnuunn34k
  k54Knnnnnnnnnnnnnnnnn34k
  k54Knnnnnnnnnnnnnnnnn34k
  k54Knuuunnnnnuuunnnnn34k
  k54Knnnnnnnnnnnnnnnnn34k
  k54Knnnnnnnnnnnnnnnnn34k
  k54Knnnnnnnnnnnnnnnnn34k
  k54Knnnnnnnnnnnnnnnnn34k
  k54Knnnnnuunnnnnnuunn34k
  k54Knnnnnnnnnnnnnnnnn34k
  k54Knnnnnnnnnnnnnnnnn34k
  k54Knuuunnnnnuuunnnnn34k
  k5555555555555555555555k
  k4444444444444444444444k
  k3331333333313333333133k
  kFFF1FFFFFFF1FFFFFFF1FFk
  keeeeeeeeeeeeeeeeeeeeeek
  .kkkkkkkkkkkkkkkkkkkkkk.
---
kind: sprite
id: planks
width: 24
height: 24
palette: { k: "#0b0a12", h: "#2e241e", i: "#4e3c2c", j: "#6a543a" }
rows: |
  hhhhhhhhhhhhhhhhhhhhhhhh
  kihiiiiiiihiiiiiiihiiiik
  kiiiiiiiiiiiiiiiiiiiiiik
  khhhhhhhhhhhhhhhhhhhhhhk
  kjjjjijjjjjjjijjjjjjjijk
  kiiiiiiiiiiiiiiiiiiiiiik
  kiiiiiiiiiiiiiiiiiiiiiik
  khhhhhhhhhhhhhhhhhhhhhhk
  kjjjjijjjjjjjijjjjjjjijk
  kihiiiiiiihiiiiiiihiiiik
  kiiiiiiiiiiiiiiiiiiiiiik
  khhhhhhhhhhhhhhhhhhhhhhk
  kjjjjijjjjjjjijjjjjjjijk
  kiiiiiiiiiiiiiiiiiiiiiik
  kiiiiiiiiiiiiiiiiiiiiiik
  khhhhhhhhhhhhhhhhhhhhhhk
  kjjjjijjjjjjjijjjjjjjijk
  kihiiiiiiihiiiiiiihiiiik
  kiiiiiiiiiiiiiiiiiiiiiik
  khhhhhhhhhhhhhhhhhhhhhhk
  kjjjjijjjjjjjijjjjjjjijk
  kiiiiiiiiiiiiiiiiiiiiiik
  kiiiiiiiiiiiiiiiiiiiiiik
  kkkkkkkkkkkkkkkkkkkkkkkk
