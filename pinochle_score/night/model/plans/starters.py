"""A starter is a first round from which a group makes a whole plan. They are listed by players.

Each gives the group ("3x3" is the product of two cyclic groups of order 3), the number of rings,
and the tables, with a symbol for each player and partners side by side. Those left out have byes.
"""

from string import ascii_letters, digits

SYMBOLS = digits + ascii_letters + "+/"

# No turn takes two tablemates to two tablemates, and the byes are in different rings. Found
# by random backtracking over the abelian groups of each order, mostly among rounds that are
# unchanged by multiplying the group and permuting the rings. The longest found is kept.
MEET_ONCE = {
    15: "5 3 4db0 9315 e86a",
    16: "5 3 f0a5 96cd eb23 4178",
    17: "3 5 f57e g1c9 3a40 86b2",
    18: "4 4 hc39 gd5b f40e a172",
    19: "6 3 id84 gh53 ceb6 1972",
    20: "5 4 ji24 bc86 h9f5 d1a0 7e3g",
    21: "5 4 kg8c bai4 9fe6 d370 12jh",
    22: "5 4 l53e k8h2 1b6d j97f cig4",
    23: "7 3 lj47 mfd2 1093 a8be 6ihk",
    24: "7 3 lk68 m3ai ncj2 0g54 71d9 ebhf",
    25: "6 4 og73 2hld im9f j185 nb0c 4kae",
    26: "6 4 p3e7 o82k 5fdl hc6m 4jng 9a1i",
    27: "9 3 fenl ok23 68hc dgiq pj05 149b",
    28: "9 3 r90i nbgm qj27 5ha4 3ed6 cfkp lo81",
    29: "9 3 ro8d sjg7 hbi9 03mq 2a4e cp15 klfn",
    30: "9 3 snd3 rfi2 tmh1 o560 bqkj 9g7c lp8e",
    31: "10 3 ujt9 g1n5 qb3f 6ldp sker 80o7 ia4h",
    32: "3x3 3 s3ck t2qe u7n9 r4oh vp6g 081i 5adb jmfl",
    33: "10 3 vsi9 ujr2 wg8t e40q cda7 opl1 bkfm 56nh",
    34: "10 3 xeo7 w8dr v4fs uhq1 5j96 c3bt glam 02kn",
    35: "11 3 xi9v yrb7 cuwo de3s j2lg t168 qafp 4h5n",
    36: "11 3 yc3u zne8 x1pj q96r 4kh5 fvsg wdbi aomt l207",
    37: "11 3 xtc5 yo3b Amad z7hw le1g pfvn iuj2 k9r8 4q06",
    38: "11 3 xw6c Btg0 ypj9 zis4 A7br 1dek qfmn 5ou2 avh8",
    39: "13 3 qbv7 0k2l dyjB 1uh8 gcCo znax 34ie mpst rA69",
    40: "13 3 DboB shix 2uv7 f45k rdmy 1qz8 e09l cwta p63n CjgA",
    41: "12 3 Ebmz C3hy A4ex Dcq5 Bn7t p0wl 6ao9 sjrv kuf2 d18g",
    42: "6x2 3 Ddx4 Fj6y Ei2w B3qf Apm5 Cz9h akg7 lnsc obe0 t8ru",
    43: "14 3 GFdr 7akE loyc zC6q eDtv sb13 0pfh 4nmu iBA2 w98g",
    44: "14 3 G4mu Hpt9 Fga6 5wkq h8EC snBr 0Dbx e1f3 yviz cdA7 oj2l",
    45: "13 3 0319 qswv DgC8 EmAb Feu7 G4Bi Hcxf Iayj hk5r pl2t no6z",
    46: "15 3 Jbxg u6lA DvFG jdw1 enBq h0E4 7fzt Cs9k H8oa c23I rmiy",
    47: "15 3 u0xf AEGz JIh9 Ky7o i4nw 3tdB Cplm H562 Facj vkre 1sq8",
    48: "15 3 Knyb LC4q J8jF pI0v Eef1 atug xHG6 3dcl isrA hBok w7Dz 2m95",
    49: "15 3 ua5f J8gB K1hI L2jH M4nF vywC dA9m bG3t 7D6s excq iprz lkoE",
    50: "15 3 Nlu9 Edzm JF7r KIs3 MpeG Laqx hfnC 802w BADH ibtc 6kvj o5y1",
    51: "17 3 MxzE eO16 vgin 2cHp jt9G AKq8 badm sruD JIL5 F4fk 7lwB oCN3",
    52: "17 3 PeMv dfHE uw96 LNqn BF80 37ph koGy rCm2 I4Dj al5A Ocb1 gtsi xKJz",
    53: "4x4 3 Qi2y wkF7 MeAq NvD8 ObBm PrC5 fu1j l0dc 6gst zKoh xLa3 49IE npJG",
    54: "15 3 R6Al x2Dm uHCG Jbiy Kg3I Ppv7 Q5Fh M8jB Lsew N0nz OfdE ca94 rkot",
    55: "18 3 S7vB lyrH DEJd 3a9j usN8 MQ1k c4pO Fgxn hmPR tKfb 5G20 z6wi LoIA",
    56: "18 3 SbnR Tl3D K9CO gre8 mJqk ByGc 7E6u vaoM P15A fpz0 xNLi d2ts jwFQ HIh4",
    57: "17 3 PNsd UIu7 QgJk T6wy S0Er RL9t Faz2 nvpi Bmb5 cjDA 3xhf lOoM q1e4 8HCG",
    58: "17 3 UfBu PeNl QI3t SrLb R2pK V5Mq T1Cw 9jms F7ca 4Gyo 0gh6 k8AO zxin EDvJ",
    59: "19 3 WC0j VqDb 7fez kwlH NMFh 2r5v mOAU QiS8 Lntc 4IRB p9dK gGJ3 o61x TsuE",
    60: "19 3 ViyG WvM9 XKdp RjDH aC7g w0uA hmTr oE5U Sezc 6kO2 nJ8x LbBF 1tsl qPIQ Nf43",
    61: "6x3 3 YiQ0 J1Oo HAsf TtL4 S3Dz X8Gw WvBe VN9k UIrc hdba mqlx 7n2E p5uR yCjK gM6P",
    62: "18 3 Zl5B UIau XCi7 Y1pE T3Pt VJm0 SzLc WwG4 6RMN nkFx qDdb AKHj 9yrs Ohve 8gf2",
    63: "21 3 24S9 wm3D OWrV 8sAe nNPz R7iU xgkh JpqF 6HXL MEfl cQuG odY0 TbyB jtZK vIa1",
    64: "21 3 /coM kZLJ qah6 XyFx Ou1P 2YBi wfKA 74Gj sm0v NWlT +z8E 5UnQ CeRd prVI HS9b g3Dt",
}

# Each difference within the ring occurs once between partners and twice between opponents. Found
# by annealing, with swaps of two players.
WHIST = {
    4: "3 1 0123",
    5: "5 1 0234",
    8: "7 1 0723 1564",
    9: "3x3 1 8546 0137",
    12: "11 1 03ab 9846 5127",
    13: "13 1 3852 cb70 a146",
    16: "15 1 60ac e3d5 8bf7 2194",
    17: "17 1 e215 ab08 fd93 746g",
    20: "19 1 36jf 7cb9 e24a 5d0i 1g8h",
    21: "21 1 683a 490f eh7g j21b dc5i",
    24: "23 1 2bg8 9d01 lf4m 5ikn ceah 63j7",
    25: "25 1 nelf 6gai 439d 8mj1 hkc7 20ob",
    28: "27 1 bj64 gf5c mqid k3la 9n17 e28h 0opr",
    29: "29 1 slrp 3hf6 d29q ab51 o8gm in47 j0kc",
    32: "31 1 q085 3ohu g2d1 bfme i7cv jsa9 krt4 6lpn",
    33: "33 1 gf68 30ql t7ao mvnb wekc hd2i 4u1s p59j",
    36: "35 1 n54j l2cq wuy8 dgxa 1e70 hprm io6v bf3z 9kst",
    37: "37 1 p1Av rui0 jlhy ds5c kbo8 zafg t273 xm6e qwn9",
    40: "39 1 Akmv gizp Dt2q al0r ex76 yh8b uCf1 5cd9 ns3o jw4B",
    41: "41 1 u0xt jizb pcrd m1kA hE4q 2sow Da75 lfvC 6gyB 83ne",
    44: "43 1 zhtC aqlx 38m7 4pc6 u0Fr jiyA Ee95 fDgo B1vb wGsH nk2d",
    45: "45 1 plAI j3vc BhCD 7tgd Es8q 5inx u6mr Fa20 9oHy fwek G41z",
    48: "47 1 olwc 59fx Iy4L qzj2 n8k6 aCbK 7u3p sAFG E0vi mrB1 egdt DJHh",
}
