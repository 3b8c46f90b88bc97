<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Meadow" tilewidth="16" tileheight="16" tilecount="48" columns="8">
 <image source="meadow.png" width="128" height="96"/>
 <tile id="25">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="26">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="27">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="28">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="29">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="30">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="31">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="32">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="33">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="34">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="35">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="16" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="36">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="37">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="38">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="16" height="8"/>
  </objectgroup>
 </tile>
 <tile id="39">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="39" duration="400"/>
   <frame tileid="40" duration="400"/>
   <frame tileid="41" duration="400"/>
   <frame tileid="42" duration="400"/>
  </animation>
 </tile>
 <tile id="40">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="43">
  <objectgroup draworder="index" id="2">
   <object id="1" x="6" y="8" width="10" height="7"/>
  </objectgroup>
 </tile>
 <tile id="44">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="16" height="7"/>
  </objectgroup>
 </tile>
 <tile id="45">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="11" height="7"/>
  </objectgroup>
 </tile>
 <wangsets>
  <wangset name="Ground" type="corner" tile="-1">
   <wangcolor name="Grass" color="#a9c26b" tile="0" probability="1"/>
   <wangcolor name="Path" color="#e6d2a0" tile="23" probability="1"/>
   <wangcolor name="Water" color="#6cbdd0" tile="39" probability="1"/>
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="3" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="9" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="10" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="11" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="12" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="13" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="14" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="15" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="16" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="17" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="18" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="19" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="20" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="21" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="22" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="23" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="25" wangid="0,1,0,1,0,1,0,3"/>
   <wangtile tileid="26" wangid="0,3,0,1,0,1,0,1"/>
   <wangtile tileid="27" wangid="0,3,0,1,0,1,0,3"/>
   <wangtile tileid="28" wangid="0,1,0,1,0,3,0,1"/>
   <wangtile tileid="29" wangid="0,1,0,1,0,3,0,3"/>
   <wangtile tileid="30" wangid="0,3,0,1,0,3,0,1"/>
   <wangtile tileid="31" wangid="0,3,0,1,0,3,0,3"/>
   <wangtile tileid="32" wangid="0,1,0,3,0,1,0,1"/>
   <wangtile tileid="33" wangid="0,1,0,3,0,1,0,3"/>
   <wangtile tileid="34" wangid="0,3,0,3,0,1,0,1"/>
   <wangtile tileid="35" wangid="0,3,0,3,0,1,0,3"/>
   <wangtile tileid="36" wangid="0,1,0,3,0,3,0,1"/>
   <wangtile tileid="37" wangid="0,1,0,3,0,3,0,3"/>
   <wangtile tileid="38" wangid="0,3,0,3,0,3,0,1"/>
   <wangtile tileid="39" wangid="0,3,0,3,0,3,0,3"/>
  </wangset>
 </wangsets>
</tileset>
