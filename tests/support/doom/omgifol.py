"""Prints the maps of a WAD as JSON, as omgifol reads them. Binary maps are first put in UDMF's terms."""
import json
import sys

import omg
from omg.udmf import UMapEditor

FIELDS = {
    "things": "x y angle type skill2 skill3 skill4 ambush",
    "vertexes": "x y",
    "linedefs": "v1 v2 sidefront sideback special arg0 blocking twosided dontpegtop dontpegbottom secret",
    "sidedefs": "sector offsetx offsety texturetop texturebottom texturemiddle",
    "sectors": "heightfloor heightceiling texturefloor textureceiling lightlevel special id",
}


def read(lumps):
    editor = UMapEditor(lumps, None if "TEXTMAP" in lumps else "Doom")
    return {
        name: [{field: getattr(block, field) or 0 for field in fields.split()} for block in getattr(editor, name)]
        for name, fields in FIELDS.items()
    }


wad = omg.WAD(sys.argv[1])
print(json.dumps({name: read(lumps) for name, lumps in {**wad.maps, **wad.udmfmaps}.items()}))
