#pragma once

#include <string_view>

// Maps with everything that a person or another program might do to a file, and Tiled would tidy away.

namespace rehearsal::test {

constexpr std::string_view oddXml = R"(<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE map SYSTEM "map.dtd">
<!-- before <the> root -->
<map orientation = 'orthogonal' width="3" height="2" tilewidth="16" tileheight="16" studio="ours" nextobjectid="2">
	<tileset firstgid="100" name="b" tilewidth="16" tileheight="16" tilecount="4"/>
	<tileset firstgid="1" name="a" tilewidth="16" tileheight="16" tilecount="16"/>
	<lighting mode="a > b"><lamp x="1"/></lighting>
	<layer id="1" name="Csv" width="3" height="2">
		<data encoding="csv">
			1, 2 ,3, <!-- 7,7 -->
			4,05,2147483654,
		</data>
	</layer>
	<layer id="1" name="Elements" width="3" height="2">
		<data><tile/><tile gid="1"/><tile gid="0"/><tile/><tile/><tile/></data>
	</layer>
	<layer id="4" name="Empty" width="3" height="2"/>
	<objectgroup id="3" name="Objects">
		<!-- first -->
		<object y='1.50' id="7" x='1e1' team="red">
			<properties>
				<property name="z" type="float" value="0.35"/>
				<property name="tiny" type="float" value="1e-7"/>
			</properties>
			<properties>
				<property name="note">two
lines</property>
			</properties>
			<aura/>
		</object>
		<object id="7" name="Zoë &amp; 日本" x="0" y="0"></object>
		<object gid="101"/>
	</objectgroup>
	<objectgroup id="5" name="None"/>
</map>
<!-- after -->)";

constexpr std::string_view oddJson = R"({
  "width": 3, "height": 2, "tilewidth": 16, "tileheight": 16, "orientation": "orthogonal",
  "studio": {"data": [1, [2]], "a]": "}\""},
  "tilesets": [{"firstgid": 1, "name": "a", "tilewidth": 16, "tileheight": 16, "tilecount": 16}],
  "layers": [
    {"type": "tilelayer", "name": "Csv", "width": 3, "height": 2, "data": [ 1,2,3,
      4, 5.0, -2147483642 ]},
    {"type": "objectgroup", "name": "Objects", "objects": [
      {
        "id": 7,
        "x": 1e1,
        "y": 1.50,
        "team": null,
        "properties": [
          {"name": "z", "type": "float", "value": 0.35}
        ]
      },
      {"id": 7, "name": "Zo\u00eb", "x": 0, "y": 0, "properties": {"hp": 3}, "propertytypes": {"hp": "int"}}
    ]},
    {"type": "objectgroup", "name": "None", "objects": []}
  ]
}
)";

} // namespace rehearsal::test
