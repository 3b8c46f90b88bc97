<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>Actions</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Previous Level</source>
        <translation>&amp;Vorheriges Level</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>Sch&amp;ließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>&amp;Nichts auswählen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>&amp;Originalgröße</translation>
    </message>
    <message>
        <source>&amp;Fit Level</source>
        <translation>&amp;Level einpassen</translation>
    </message>
    <message>
        <source>Show &amp;Grid</source>
        <translation>&amp;Raster anzeigen</translation>
    </message>
    <message>
        <source>&amp;Tiles</source>
        <translation>Ka&amp;cheln</translation>
    </message>
    <message>
        <source>&amp;Prefabs</source>
        <translation>&amp;Prefabs</translation>
    </message>
    <message>
        <source>Pre&amp;view</source>
        <translation>&amp;Vorschau</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Select Objects</source>
        <translation>&amp;Objekte auswählen</translation>
    </message>
    <message>
        <source>Stamp &amp;Brush</source>
        <translation>&amp;Stempel</translation>
    </message>
    <message>
        <source>Bucket &amp;Fill</source>
        <translation>&amp;Füllen</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>R&amp;adierer</translation>
    </message>
    <message>
        <source>Layer &amp;Above</source>
        <translation>Ebene darü&amp;ber</translation>
    </message>
    <message>
        <source>Layer &amp;Below</source>
        <translation>Ebene darun&amp;ter</translation>
    </message>
    <message>
        <source>Show or &amp;Hide Layer</source>
        <translation>Ebene e&amp;in-/ausblenden</translation>
    </message>
    <message>
        <source>&amp;Lock or Unlock Layer</source>
        <translation>Ebene s&amp;perren/entsperren</translation>
    </message>
    <message>
        <source>&amp;Object</source>
        <translation>&amp;Objekt</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Flip &amp;Horizontally</source>
        <translation>&amp;Horizontal spiegeln</translation>
    </message>
    <message>
        <source>Flip &amp;Vertically</source>
        <translation>&amp;Vertikal spiegeln</translation>
    </message>
    <message>
        <source>Nudge Left</source>
        <translation>Etwas nach links</translation>
    </message>
    <message>
        <source>Nudge Right</source>
        <translation>Etwas nach rechts</translation>
    </message>
    <message>
        <source>Nudge Up</source>
        <translation>Etwas nach oben</translation>
    </message>
    <message>
        <source>Nudge Down</source>
        <translation>Etwas nach unten</translation>
    </message>
    <message>
        <source>Move a Tile Left</source>
        <translation>Eine Kachel nach links</translation>
    </message>
    <message>
        <source>Move a Tile Right</source>
        <translation>Eine Kachel nach rechts</translation>
    </message>
    <message>
        <source>Move a Tile Up</source>
        <translation>Eine Kachel nach oben</translation>
    </message>
    <message>
        <source>Move a Tile Down</source>
        <translation>Eine Kachel nach unten</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>&amp;Spielen/Pause</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>Schritt &amp;vor</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Neu starten</translation>
    </message>
    <message>
        <source>Show What Is &amp;Solid</source>
        <translation>&amp;Massives anzeigen</translation>
    </message>
    <message>
        <source>&amp;Solid Layer</source>
        <translation>&amp;Massive Ebene</translation>
    </message>
    <message>
        <source>F&amp;aster</source>
        <translation>S&amp;chneller</translation>
    </message>
    <message>
        <source>Slo&amp;wer</source>
        <translation>&amp;Langsamer</translation>
    </message>
    <message>
        <source>&amp;Take Control</source>
        <translation>Steuerung ü&amp;bernehmen</translation>
    </message>
    <message>
        <source>Sa&amp;ve Run…</source>
        <translation>&amp;Durchlauf speichern…</translation>
    </message>
    <message>
        <source>&amp;Follow Character</source>
        <translation>&amp;Figur folgen</translation>
    </message>
    <message>
        <source>Show Sprites</source>
        <translation>Sprites anzeigen</translation>
    </message>
    <message>
        <source>Show State Colours</source>
        <translation>Zustandsfarben anzeigen</translation>
    </message>
    <message>
        <source>Show State Names</source>
        <translation>Zustandsnamen anzeigen</translation>
    </message>
    <message>
        <source>Show Sight Cones</source>
        <translation>Sichtkegel anzeigen</translation>
    </message>
    <message>
        <source>Show Paths</source>
        <translation>Pfade anzeigen</translation>
    </message>
    <message>
        <source>Show Health</source>
        <translation>Leben anzeigen</translation>
    </message>
    <message>
        <source>In the preview</source>
        <translation>In der Vorschau</translation>
    </message>
    <message>
        <source>Move Left</source>
        <translation>Nach links</translation>
    </message>
    <message>
        <source>Move Right</source>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angreifen</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Springen</translation>
    </message>
    <message>
        <source>Special Attack</source>
        <translation>Spezialangriff</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>Schießen</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Sprint</translation>
    </message>
    <message>
        <source>Swap Weapon</source>
        <translation>Waffe wechseln</translation>
    </message>
    <message>
        <source>Interact</source>
        <translation>Interagieren</translation>
    </message>
    <message>
        <source>Take Back a Move</source>
        <translation>Zug zurücknehmen</translation>
    </message>
    <message>
        <source>Replay the Run</source>
        <translation>Durchlauf wiedergeben</translation>
    </message>
    <message>
        <source>Stop Replay or Give Back Control</source>
        <translation>Wiedergabe beenden oder Steuerung abgeben</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>A&amp;usschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Paste in P&amp;lace</source>
        <translation>An &amp;Originalposition einfügen</translation>
    </message>
    <message>
        <source>Duplicat&amp;e</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>&amp;Invert Selection</source>
        <translation>Auswa&amp;hl umkehren</translation>
    </message>
    <message>
        <source>&amp;Find and Replace Tiles</source>
        <translation>Kacheln &amp;suchen und ersetzen</translation>
    </message>
    <message>
        <source>Preference&amp;s…</source>
        <translation>E&amp;instellungen…</translation>
    </message>
    <message>
        <source>On the canvas</source>
        <translation>Auf der Arbeitsfläche</translation>
    </message>
    <message>
        <source>Cancel Drag, Tool or Selection</source>
        <translation>Ziehen, Werkzeug oder Auswahl abbrechen</translation>
    </message>
    <message>
        <source>Finish Drawing</source>
        <translation>Zeichnen beenden</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Neu…</translation>
    </message>
    <message>
        <source>New &amp;Top-down Level</source>
        <translation>Neues &amp;Top-down-Level</translation>
    </message>
    <message>
        <source>New Plat&amp;former Level</source>
        <translation>Neues &amp;Platformer-Level</translation>
    </message>
    <message>
        <source>&amp;Clear Recent Files</source>
        <translation>&amp;Liste letzter Level leeren</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Reopen C&amp;losed Level</source>
        <translation>&amp;Geschlossenes Level wieder öffnen</translation>
    </message>
    <message>
        <source>Open Sa&amp;mple</source>
        <translation>Be&amp;ispiel öffnen</translation>
    </message>
    <message>
        <source>&amp;Meadow Sample</source>
        <translation>Beispiel &amp;Wiese</translation>
    </message>
    <message>
        <source>&amp;Stealth Sample</source>
        <translation>Beispiel &amp;Schleichen</translation>
    </message>
    <message>
        <source>&amp;Platformer Sample</source>
        <translation>Beispiel &amp;Platformer</translation>
    </message>
    <message>
        <source>&amp;Export as Image…</source>
        <translation>Als Bild e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Ne&amp;xt Level</source>
        <translation>Nä&amp;chstes Level</translation>
    </message>
    <message>
        <source>Start Pa&amp;ge</source>
        <translation>St&amp;artseite</translation>
    </message>
    <message>
        <source>L&amp;ayer</source>
        <translation>&amp;Ebene</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>New &amp;Tile Layer</source>
        <translation>Neue &amp;Kachelebene</translation>
    </message>
    <message>
        <source>New &amp;Object Layer</source>
        <translation>Neue &amp;Objektebene</translation>
    </message>
    <message>
        <source>New &amp;Image Layer</source>
        <translation>Neue &amp;Bildebene</translation>
    </message>
    <message>
        <source>New &amp;Group</source>
        <translation>Neue &amp;Gruppe</translation>
    </message>
    <message>
        <source>New Layer by &amp;Copy</source>
        <translation>Neue Ebene durch Ko&amp;pieren</translation>
    </message>
    <message>
        <source>New Layer by C&amp;ut</source>
        <translation>Neue Ebene durch &amp;Ausschneiden</translation>
    </message>
    <message>
        <source>R&amp;ename Layer</source>
        <translation>Ebene &amp;umbenennen</translation>
    </message>
    <message>
        <source>&amp;Duplicate Layer</source>
        <translation>Ebene &amp;duplizieren</translation>
    </message>
    <message>
        <source>&amp;Merge Layer Down</source>
        <translation>Nach unten &amp;vereinen</translation>
    </message>
    <message>
        <source>Dele&amp;te Layer</source>
        <translation>Ebene &amp;löschen</translation>
    </message>
    <message>
        <source>&amp;Group Layers</source>
        <translation>Ebenen &amp;gruppieren</translation>
    </message>
    <message>
        <source>&amp;Ungroup</source>
        <translation>Gruppierung au&amp;fheben</translation>
    </message>
    <message>
        <source>&amp;Raise Layer</source>
        <translation>Ebene an&amp;heben</translation>
    </message>
    <message>
        <source>Lo&amp;wer Layer</source>
        <translation>Ebene absen&amp;ken</translation>
    </message>
    <message>
        <source>Show or Hide &amp;Other Layers</source>
        <translation>&amp;Andere Ebenen ein-/ausblenden</translation>
    </message>
    <message>
        <source>Loc&amp;k or Unlock Other Layers</source>
        <translation>Andere Ebenen &amp;sperren/entsperren</translation>
    </message>
    <message>
        <source>&amp;Add Tileset…</source>
        <translation>Tileset &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>T&amp;ileset Properties</source>
        <translation>T&amp;ileset-Eigenschaften</translation>
    </message>
    <message>
        <source>Tileset &amp;Grid…</source>
        <translation>Tileset-&amp;Raster…</translation>
    </message>
    <message>
        <source>Add Pictures to C&amp;ollection…</source>
        <translation>Bilder zur &amp;Sammlung hinzufügen…</translation>
    </message>
    <message>
        <source>Move Tileset to Its Own &amp;File</source>
        <translation>Tileset in eigene &amp;Datei verschieben</translation>
    </message>
    <message>
        <source>Re&amp;move Tileset</source>
        <translation>Tileset ent&amp;fernen</translation>
    </message>
    <message>
        <source>Leve&amp;l</source>
        <translation>&amp;Level</translation>
    </message>
    <message>
        <source>Level &amp;Properties</source>
        <translation>Level-&amp;Eigenschaften</translation>
    </message>
    <message>
        <source>&amp;Resize Level…</source>
        <translation>Level&amp;größe ändern…</translation>
    </message>
    <message>
        <source>&amp;Crop to Selection</source>
        <translation>Auf Auswahl &amp;zuschneiden</translation>
    </message>
    <message>
        <source>&amp;Next Tileset</source>
        <translation>&amp;Nächstes Tileset</translation>
    </message>
    <message>
        <source>Pre&amp;vious Tileset</source>
        <translation>&amp;Vorheriges Tileset</translation>
    </message>
    <message>
        <source>Re&amp;load Pictures</source>
        <translation>&amp;Bilder neu laden</translation>
    </message>
    <message>
        <source>&amp;Solid Tiles</source>
        <translation>&amp;Massive Kacheln</translation>
    </message>
    <message>
        <source>Make &amp;Terrain of Picked Tiles</source>
        <translation>&amp;Terrain aus gewählten Kacheln erstellen</translation>
    </message>
    <message>
        <source>&amp;Align and Distribute</source>
        <translation>&amp;Ausrichten und verteilen</translation>
    </message>
    <message>
        <source>Align &amp;Left Edges</source>
        <translation>&amp;Links ausrichten</translation>
    </message>
    <message>
        <source>Align &amp;Centres</source>
        <translation>Horizontal &amp;zentrieren</translation>
    </message>
    <message>
        <source>Align &amp;Right Edges</source>
        <translation>&amp;Rechts ausrichten</translation>
    </message>
    <message>
        <source>Align &amp;Tops</source>
        <translation>&amp;Oben ausrichten</translation>
    </message>
    <message>
        <source>Align &amp;Middles</source>
        <translation>Vertikal z&amp;entrieren</translation>
    </message>
    <message>
        <source>Align &amp;Bottoms</source>
        <translation>&amp;Unten ausrichten</translation>
    </message>
    <message>
        <source>Distribute &amp;Horizontally</source>
        <translation>&amp;Horizontal verteilen</translation>
    </message>
    <message>
        <source>Distribute &amp;Vertically</source>
        <translation>&amp;Vertikal verteilen</translation>
    </message>
    <message>
        <source>Rotate &amp;Right</source>
        <translation>Nach &amp;rechts drehen</translation>
    </message>
    <message>
        <source>Rotate &amp;Left</source>
        <translation>Nach &amp;links drehen</translation>
    </message>
    <message>
        <source>Ra&amp;ise</source>
        <translation>A&amp;nheben</translation>
    </message>
    <message>
        <source>Lo&amp;wer</source>
        <translation>Ab&amp;senken</translation>
    </message>
    <message>
        <source>Raise to &amp;Top</source>
        <translation>Ganz nach &amp;oben</translation>
    </message>
    <message>
        <source>Lower to &amp;Bottom</source>
        <translation>Ganz nach un&amp;ten</translation>
    </message>
    <message>
        <source>P&amp;oints</source>
        <translation>P&amp;unkte</translation>
    </message>
    <message>
        <source>&amp;Join Points</source>
        <translation>Punkte &amp;verbinden</translation>
    </message>
    <message>
        <source>&amp;Split Sides</source>
        <translation>Seiten &amp;teilen</translation>
    </message>
    <message>
        <source>Delete S&amp;ide</source>
        <translation>&amp;Seite löschen</translation>
    </message>
    <message>
        <source>&amp;Extend Line</source>
        <translation>Linie &amp;fortsetzen</translation>
    </message>
    <message>
        <source>&amp;Close or Open Line</source>
        <translation>Linie s&amp;chließen/öffnen</translation>
    </message>
    <message>
        <source>&amp;Make Prefab</source>
        <translation>&amp;Prefab erstellen</translation>
    </message>
    <message>
        <source>A&amp;pply to Prefab</source>
        <translation>Auf Pre&amp;fab anwenden</translation>
    </message>
    <message>
        <source>Re&amp;set to Prefab</source>
        <translation>Auf Prefab &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>Detach &amp;from Prefab</source>
        <translation>Vo&amp;m Prefab lösen</translation>
    </message>
    <message>
        <source>Store Stamp 1</source>
        <translation>Stempel 1 speichern</translation>
    </message>
    <message>
        <source>Use Stamp 1</source>
        <translation>Stempel 1 verwenden</translation>
    </message>
    <message>
        <source>Store Stamp 2</source>
        <translation>Stempel 2 speichern</translation>
    </message>
    <message>
        <source>Use Stamp 2</source>
        <translation>Stempel 2 verwenden</translation>
    </message>
    <message>
        <source>Store Stamp 3</source>
        <translation>Stempel 3 speichern</translation>
    </message>
    <message>
        <source>Use Stamp 3</source>
        <translation>Stempel 3 verwenden</translation>
    </message>
    <message>
        <source>Store Stamp 4</source>
        <translation>Stempel 4 speichern</translation>
    </message>
    <message>
        <source>Use Stamp 4</source>
        <translation>Stempel 4 verwenden</translation>
    </message>
    <message>
        <source>Store Stamp 5</source>
        <translation>Stempel 5 speichern</translation>
    </message>
    <message>
        <source>Use Stamp 5</source>
        <translation>Stempel 5 verwenden</translation>
    </message>
    <message>
        <source>Store Stamp 6</source>
        <translation>Stempel 6 speichern</translation>
    </message>
    <message>
        <source>Use Stamp 6</source>
        <translation>Stempel 6 verwenden</translation>
    </message>
    <message>
        <source>Store Stamp 7</source>
        <translation>Stempel 7 speichern</translation>
    </message>
    <message>
        <source>Use Stamp 7</source>
        <translation>Stempel 7 verwenden</translation>
    </message>
    <message>
        <source>Store Stamp 8</source>
        <translation>Stempel 8 speichern</translation>
    </message>
    <message>
        <source>Use Stamp 8</source>
        <translation>Stempel 8 verwenden</translation>
    </message>
    <message>
        <source>Store Stamp 9</source>
        <translation>Stempel 9 speichern</translation>
    </message>
    <message>
        <source>Use Stamp 9</source>
        <translation>Stempel 9 verwenden</translation>
    </message>
    <message>
        <source>Store&amp;d Stamps</source>
        <translation>Gespe&amp;icherte Stempel</translation>
    </message>
    <message>
        <source>&amp;Terrain Brush</source>
        <translation>&amp;Terrainpinsel</translation>
    </message>
    <message>
        <source>S&amp;hape Fill</source>
        <translation>For&amp;m füllen</translation>
    </message>
    <message>
        <source>Select &amp;Area</source>
        <translation>&amp;Bereich auswählen</translation>
    </message>
    <message>
        <source>Magic &amp;Wand</source>
        <translation>&amp;Zauberstab</translation>
    </message>
    <message>
        <source>Select Sa&amp;me Tile</source>
        <translation>&amp;Gleiche Kacheln auswählen</translation>
    </message>
    <message>
        <source>Ra&amp;ndom Tiles</source>
        <translation>Z&amp;ufällige Kacheln</translation>
    </message>
    <message>
        <source>Shape Fill Draws Ellipses</source>
        <translation>Ellipsen als Füllform</translation>
    </message>
    <message>
        <source>Edit P&amp;oints</source>
        <translation>Pun&amp;kte bearbeiten</translation>
    </message>
    <message>
        <source>Draw &amp;Rectangle</source>
        <translation>Re&amp;chteck zeichnen</translation>
    </message>
    <message>
        <source>Place Po&amp;int</source>
        <translation>&amp;Punkt platzieren</translation>
    </message>
    <message>
        <source>Draw E&amp;llipse</source>
        <translation>&amp;Ellipse zeichnen</translation>
    </message>
    <message>
        <source>Draw &amp;Capsule</source>
        <translation>Kapse&amp;l zeichnen</translation>
    </message>
    <message>
        <source>Draw &amp;Polygon</source>
        <translation>Pol&amp;ygon zeichnen</translation>
    </message>
    <message>
        <source>Place Tile</source>
        <translation>Kachel platzieren</translation>
    </message>
    <message>
        <source>Place Prefab</source>
        <translation>Prefab platzieren</translation>
    </message>
    <message>
        <source>Place Te&amp;xt</source>
        <translation>Te&amp;xt platzieren</translation>
    </message>
    <message>
        <source>Draw Ro&amp;ute</source>
        <translation>&amp;Route zeichnen</translation>
    </message>
    <message>
        <source>Offset La&amp;yers</source>
        <translation>Ebe&amp;nen versetzen</translation>
    </message>
    <message>
        <source>Show All &amp;Links</source>
        <translation>Alle Verknüp&amp;fungen anzeigen</translation>
    </message>
    <message>
        <source>&amp;Highlight Current Layer</source>
        <translation>&amp;Aktuelle Ebene hervorheben</translation>
    </message>
    <message>
        <source>S&amp;napping</source>
        <translation>Ei&amp;nrasten</translation>
    </message>
    <message>
        <source>&amp;No Snapping</source>
        <translation>&amp;Nicht einrasten</translation>
    </message>
    <message>
        <source>Snap to &amp;Pixels</source>
        <translation>An &amp;Pixeln einrasten</translation>
    </message>
    <message>
        <source>Snap to &amp;Fine Grid</source>
        <translation>Am &amp;Feinraster einrasten</translation>
    </message>
    <message>
        <source>Snap to &amp;Grid</source>
        <translation>Am &amp;Raster einrasten</translation>
    </message>
    <message>
        <source>La&amp;yers</source>
        <translation>&amp;Ebenen</translation>
    </message>
    <message>
        <source>O&amp;bjects</source>
        <translation>O&amp;bjekte</translation>
    </message>
    <message>
        <source>Histo&amp;ry</source>
        <translation>Verla&amp;uf</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>&amp;Minimap</source>
        <translation>M&amp;inikarte</translation>
    </message>
    <message>
        <source>Inspe&amp;ctor</source>
        <translation>In&amp;spektor</translation>
    </message>
    <message>
        <source>Tileset &amp;Editor</source>
        <translation>&amp;Tileset-Editor</translation>
    </message>
    <message>
        <source>Hi&amp;de or Show All Panels</source>
        <translation>Alle Panels ein-/ausblen&amp;den</translation>
    </message>
    <message>
        <source>&amp;Behaviour</source>
        <translation>&amp;Verhalten</translation>
    </message>
    <message>
        <source>&amp;Edit Behaviour</source>
        <translation>Verhalten &amp;bearbeiten</translation>
    </message>
    <message>
        <source>&amp;New Behaviour</source>
        <translation>&amp;Neues Verhalten</translation>
    </message>
    <message>
        <source>Make &amp;Unique</source>
        <translation>Eigene &amp;Kopie anlegen</translation>
    </message>
    <message>
        <source>&amp;Add State</source>
        <translation>&amp;Zustand hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Pause on Entering This State</source>
        <translation>Bei Eintritt in diesen Zustand &amp;pausieren</translation>
    </message>
    <message>
        <source>&amp;Fit Graph</source>
        <translation>&amp;Graph einpassen</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Schritt &amp;zurück</translation>
    </message>
    <message>
        <source>S&amp;kip a Second</source>
        <translation>Eine Se&amp;kunde vor</translation>
    </message>
    <message>
        <source>Rewi&amp;nd a Second</source>
        <translation>E&amp;ine Sekunde zurück</translation>
    </message>
    <message>
        <source>S&amp;how Event</source>
        <translation>&amp;Ereignis anzeigen</translation>
    </message>
    <message>
        <source>Show Trails</source>
        <translation>Spuren anzeigen</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Behavio&amp;ur</source>
        <translation>Ver&amp;halten</translation>
    </message>
    <message>
        <source>Replay &amp;History</source>
        <translation>&amp;Verlauf abspielen</translation>
    </message>
    <message>
        <source>Clear Histor&amp;y…</source>
        <translation>Verlau&amp;f leeren…</translation>
    </message>
    <message>
        <source>Pan While Held</source>
        <translation>Ansicht verschieben (halten)</translation>
    </message>
    <message numerus="yes">
        <source>Recording a macro in %1: %n step(s)</source>
        <translation>
            <numerusform>Makroaufnahme in %1: %n Schritt</numerusform>
            <numerusform>Makroaufnahme in %1: %n Schritte</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Macros</source>
        <translation>&amp;Makros</translation>
    </message>
    <message>
        <source>&amp;Record Macro</source>
        <translation>Makro &amp;aufnehmen</translation>
    </message>
    <message>
        <source>Repeat &amp;Last Command</source>
        <translation>&amp;Letzten Befehl wiederholen</translation>
    </message>
    <message>
        <source>&amp;Manage Macros…</source>
        <translation>Makros &amp;verwalten…</translation>
    </message>
    <message>
        <source>Command Palette…</source>
        <translation>Befehlspalette…</translation>
    </message>
    <message>
        <source>Go to Object or Layer…</source>
        <translation>Gehe zu Objekt oder Ebene…</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>&amp;Prüfen</translation>
    </message>
    <message>
        <source>Show &amp;Problems</source>
        <translation>&amp;Probleme anzeigen</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>&amp;Lösen</translation>
    </message>
    <message>
        <source>Solve &amp;Unseen</source>
        <translation>&amp;Ungesehen lösen</translation>
    </message>
    <message>
        <source>Save Run as Play&amp;test</source>
        <translation>Durchlauf als Spiel&amp;test speichern</translation>
    </message>
    <message>
        <source>&amp;New Playtest for the Solver</source>
        <translation>&amp;Neuer Spieltest für den Solver</translation>
    </message>
    <message>
        <source>&amp;Edit Playtest…</source>
        <translation>Spieltest &amp;bearbeiten…</translation>
    </message>
    <message>
        <source>&amp;Run Playtests</source>
        <translation>Spieltests &amp;ausführen</translation>
    </message>
    <message>
        <source>Export &amp;Heatmap…</source>
        <translation>&amp;Heatmap exportieren…</translation>
    </message>
    <message>
        <source>&amp;Open Run…</source>
        <translation>Du&amp;rchlauf öffnen…</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Playtests</source>
        <translation>Spieltests</translation>
    </message>
    <message>
        <source>The playtest was not saved.</source>
        <translation>Der Spieltest wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>Add Tileset</source>
        <translation>Tileset hinzufügen</translation>
    </message>
    <message>
        <source>Pictures and tilesets (*.png *.jpg *.jpeg *.bmp *.gif *.tsx *.tsj *.json);;All files (*)</source>
        <translation>Bilder und Tilesets (*.png *.jpg *.jpeg *.bmp *.gif *.tsx *.tsj *.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Add Pictures to Collection</source>
        <translation>Bilder zur Sammlung hinzufügen</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.bmp *.gif);;All files (*)</source>
        <translation>Bilder (*.png *.jpg *.jpeg *.bmp *.gif);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Name the Macro</source>
        <translation>Makro benennen</translation>
    </message>
    <message>
        <source>Macro</source>
        <translation>Makro</translation>
    </message>
    <message>
        <source>The macro was not saved.</source>
        <translation>Das Makro wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Stop and Name…</source>
        <translation>Beenden und benennen…</translation>
    </message>
    <message>
        <source>Stop &amp;Recording…</source>
        <translation>&amp;Aufnahme beenden…</translation>
    </message>
    <message>
        <source>Move to &amp;Layer</source>
        <translation>In E&amp;bene verschieben</translation>
    </message>
    <message>
        <source>Stored as stamp %1.</source>
        <translation>Als Stempel %1 gespeichert.</translation>
    </message>
    <message>
        <source>Next Panel</source>
        <translation>Nächster Bereich</translation>
    </message>
    <message>
        <source>Previous Panel</source>
        <translation>Voriger Bereich</translation>
    </message>
    <message>
        <source>Saving the macro…</source>
        <translation>Makro wird gespeichert…</translation>
    </message>
</context>
<context>
    <name>Checks</name>
    <message>
        <source>Clear the Link</source>
        <translation>Verknüpfung entfernen</translation>
    </message>
    <message>
        <source>another layer has the same id, %1</source>
        <translation>eine andere Ebene hat dieselbe ID, %1</translation>
    </message>
    <message>
        <source>another object has the same id, %1</source>
        <translation>ein anderes Objekt hat dieselbe ID, %1</translation>
    </message>
    <message>
        <source>Give It a New Id</source>
        <translation>Neue ID vergeben</translation>
    </message>
    <message>
        <source>%1 needs &quot;%2&quot;, which nothing gives</source>
        <translation>%1 braucht „%2“, doch das gibt es nirgends</translation>
    </message>
    <message>
        <source>%1 waits for &quot;%2&quot;, which nothing sends</source>
        <translation>%1 wartet auf „%2“, doch nichts sendet es</translation>
    </message>
    <message>
        <source>the key &quot;%2&quot; is behind the door it opens, %1</source>
        <translation>der Schlüssel „%2“ liegt hinter der Tür, die er öffnet: %1</translation>
    </message>
    <message>
        <source>the trigger for &quot;%2&quot; is behind the door it opens, %1</source>
        <translation>der Auslöser für „%2“ liegt hinter der Tür, die er öffnet: %1</translation>
    </message>
    <message>
        <source>%1 opens only with %2, which is out of reach</source>
        <translation>%1 öffnet sich nur mit %2, und das ist unerreichbar</translation>
    </message>
    <message>
        <source>every way to %1 leads through a hazard</source>
        <translation>jeder Weg zu %1 führt durch eine Gefahr</translation>
    </message>
    <message>
        <source>walls leave the player no way to %1</source>
        <translation>Wände versperren dem Spieler jeden Weg zu %1</translation>
    </message>
    <message>
        <source>the level has no player</source>
        <translation>das Level hat keinen Spieler</translation>
    </message>
    <message>
        <source>the level has no goal</source>
        <translation>das Level hat kein Ziel</translation>
    </message>
    <message>
        <source>%1 needs &quot;%2&quot;, and %3</source>
        <translation>%1 braucht „%2“, und %3</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>it starts inside a wall</source>
        <translation>es startet in einer Wand</translation>
    </message>
    <message>
        <source>Move It Out</source>
        <translation>Herausschieben</translation>
    </message>
    <message>
        <source>the route of %1 goes through a wall after its point %2</source>
        <translation>die Route von %1 führt nach Punkt %2 durch eine Wand</translation>
    </message>
    <message>
        <source>it needs &quot;%1&quot;, and the level has no such key</source>
        <translation>braucht „%1“, doch dieser Schlüssel fehlt im Level</translation>
    </message>
    <message>
        <source>it waits for the signal &quot;%1&quot;, which nothing sends</source>
        <translation>es wartet auf das Signal „%1“, doch nichts sendet es</translation>
    </message>
    <message>
        <source>it is unreachable: %1</source>
        <translation>ist unerreichbar: %1</translation>
    </message>
    <message>
        <source>it is unreachable</source>
        <translation>ist unerreichbar</translation>
    </message>
    <message>
        <source>the way to %1 is higher or further than the player can jump</source>
        <translation>der Weg zu %1 ist höher oder weiter, als der Spieler springen kann</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>Infinite %3 map, tiles of %4 x %5 pixels</source>
        <translation>Unendliche Karte (%3), Kacheln mit %4 x %5 Pixeln</translation>
    </message>
    <message>
        <source>%1 x %2 %3 map, tiles of %4 x %5 pixels</source>
        <translation>Karte mit %1 x %2 Zellen (%3), Kacheln mit %4 x %5 Pixeln</translation>
    </message>
    <message numerus="yes">
        <source>%n tileset(s)</source>
        <translation>
            <numerusform>%n Tileset</numerusform>
            <numerusform>%n Tilesets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s)</source>
        <translation>
            <numerusform>%n Ebene</numerusform>
            <numerusform>%n Ebenen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation>
            <numerusform>%n Objekt</numerusform>
            <numerusform>%n Objekte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n solid cell(s)</source>
        <translation>
            <numerusform>%n massive Zelle</numerusform>
            <numerusform>%n massive Zellen</numerusform>
        </translation>
    </message>
    <message>
        <source>the name must end in .png</source>
        <translation>der Name muss auf .png enden</translation>
    </message>
    <message>
        <source>Summarise a level</source>
        <translation>Ein Level zusammenfassen</translation>
    </message>
    <message>
        <source>Write a map, tileset or template in the format that OUT&apos;s extension names</source>
        <translation>Karte, Tileset oder Vorlage in dem Format schreiben, das die Endung von OUT nennt</translation>
    </message>
    <message>
        <source>One JSON command a line</source>
        <translation>Ein JSON-Befehl pro Zeile</translation>
    </message>
    <message>
        <source>The level to write</source>
        <translation>Das zu schreibende Level</translation>
    </message>
    <message>
        <source>Draw the visible layers as a PNG</source>
        <translation>Die sichtbaren Ebenen als PNG zeichnen</translation>
    </message>
    <message>
        <source>Inspects, edits, converts, draws and runs levels without a display.</source>
        <translation>Untersucht, bearbeitet, konvertiert, zeichnet und simuliert Level ohne Bildschirm.</translation>
    </message>
    <message>
        <source>Print the result as one JSON value</source>
        <translation>Das Ergebnis als einen JSON-Wert ausgeben</translation>
    </message>
    <message>
        <source>Run a level&apos;s characters</source>
        <translation>Die Figuren eines Levels simulieren</translation>
    </message>
    <message>
        <source>How long to run, at 60 a second</source>
        <translation>Laufzeit, bei 60 pro Sekunde</translation>
    </message>
    <message>
        <source>The most threads to use; the result is the same</source>
        <translation>Höchstzahl der Threads; das Ergebnis bleibt gleich</translation>
    </message>
    <message>
        <source>Write where each character is</source>
        <translation>Die Position jeder Figur schreiben</translation>
    </message>
    <message>
        <source>Trace only every Kth tick</source>
        <translation>Nur jeden K-ten Tick protokollieren</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>der Arbeitsspeicher reicht nicht aus</translation>
    </message>
    <message>
        <source>Tick %1 of %2</source>
        <translation>Tick %1 von %2</translation>
    </message>
    <message>
        <source>For each line &quot;x1 y1 x2 y2&quot; on standard input, print the length of the shortest walk</source>
        <translation>Für jede Zeile „x1 y1 x2 y2“ der Standardeingabe die Länge des kürzesten Wegs ausgeben</translation>
    </message>
    <message>
        <source>The seed of the random numbers; by default the recording&apos;s, or 1</source>
        <translation>Seed der Zufallszahlen; standardmäßig der der Aufnahme oder 1</translation>
    </message>
    <message>
        <source>A recorded run to play</source>
        <translation>Ein aufgenommener Durchlauf zum Abspielen</translation>
    </message>
    <message>
        <source>each line must be four whole numbers: x1 y1 x2 y2</source>
        <translation>jede Zeile muss aus vier ganzen Zahlen bestehen: x1 y1 x2 y2</translation>
    </message>
    <message>
        <source>spawning stopped at the limit of 10,000</source>
        <translation>das Erzeugen endete an der Grenze von 10.000</translation>
    </message>
    <message numerus="yes">
        <source>%n actor(s) at tick %1, %2; hash %3</source>
        <translation>
            <numerusform>%n Akteur bei Tick %1, %2; Hash %3</numerusform>
            <numerusform>%n Akteure bei Tick %1, %2; Hash %3</numerusform>
        </translation>
    </message>
    <message>
        <source>this level uses &quot;%1&quot;, whose tiles get new ids; pass --others update or --others leave</source>
        <translation>dieses Level verwendet „%1“, dessen Kacheln neue IDs erhalten; geben Sie --others update oder --others leave an</translation>
    </message>
    <message>
        <source>What to do about other levels when a tileset&apos;s layout changes</source>
        <translation>Was mit anderen Leveln geschieht, wenn sich die Aufteilung eines Tilesets ändert</translation>
    </message>
    <message>
        <source>Run an edit script or a macro, all or nothing</source>
        <translation>Ein Bearbeitungsskript oder Makro ausführen, ganz oder gar nicht</translation>
    </message>
    <message>
        <source>The ids of the selected objects, as 7,8</source>
        <translation>Die IDs der ausgewählten Objekte, etwa 7,8</translation>
    </message>
    <message>
        <source>The selected cells, as x,y,width,height</source>
        <translation>Die ausgewählten Zellen, als x,y,Breite,Höhe</translation>
    </message>
    <message>
        <source>The current layer&apos;s name or id; by default the top one</source>
        <translation>Name oder ID der aktuellen Ebene; standardmäßig die oberste</translation>
    </message>
    <message>
        <source>The cell under the cursor, as x,y</source>
        <translation>Die Zelle unter dem Mauszeiger, als x,y</translation>
    </message>
    <message>
        <source>object %1</source>
        <translation>Objekt %1</translation>
    </message>
    <message>
        <source>layer %1</source>
        <translation>Ebene %1</translation>
    </message>
    <message>
        <source>Find what is wrong with levels</source>
        <translation>Probleme in Leveln finden</translation>
    </message>
    <message>
        <source>Search for a run that wins</source>
        <translation>Einen siegreichen Durchlauf suchen</translation>
    </message>
    <message>
        <source>Write the winning run as a recording</source>
        <translation>Den siegreichen Durchlauf als Aufnahme schreiben</translation>
    </message>
    <message>
        <source>How long to search; by default 30</source>
        <translation>Dauer der Suche; standardmäßig 30</translation>
    </message>
    <message>
        <source>The seed of the random numbers; by default 1</source>
        <translation>Seed der Zufallszahlen; standardmäßig 1</translation>
    </message>
    <message>
        <source>Win without being seen</source>
        <translation>Gewinnen, ohne gesehen zu werden</translation>
    </message>
    <message>
        <source>Run saved playtests</source>
        <translation>Gespeicherte Spieltests ausführen</translation>
    </message>
    <message>
        <source>Use the seeds from 1 to this, and not the files&apos; own</source>
        <translation>Die Seeds von 1 bis zu diesem Wert statt derer der Dateien verwenden</translation>
    </message>
    <message>
        <source>Write the results as JUnit XML</source>
        <translation>Die Ergebnisse als JUnit XML schreiben</translation>
    </message>
    <message>
        <source>Write four heatmaps of each playtest to this folder</source>
        <translation>Vier Heatmaps je Spieltest in diesen Ordner schreiben</translation>
    </message>
    <message>
        <source>write it as I/N, with I from 1 to N</source>
        <translation>schreiben Sie I/N, mit I von 1 bis N</translation>
    </message>
    <message>
        <source>Do only the Ith of N equal parts, as 2/4</source>
        <translation>Nur den I-ten von N gleichen Teilen ausführen, etwa 2/4</translation>
    </message>
    <message>
        <source>%1: %2 of %3 passed, %4 won</source>
        <translation>%1: %2 von %3 bestanden, %4 gewonnen</translation>
    </message>
    <message>
        <source>seed %1: %2</source>
        <translation>Seed %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) done</source>
        <translation>
            <numerusform>%n Durchlauf fertig</numerusform>
            <numerusform>%n Durchläufe fertig</numerusform>
        </translation>
    </message>
    <message>
        <source>the result would overwrite this file, which is of another kind</source>
        <translation>das Ergebnis würde diese Datei überschreiben, die von anderer Art ist</translation>
    </message>
    <message>
        <source>the result would overwrite this picture, which the level uses</source>
        <translation>das Ergebnis würde dieses Bild überschreiben, das das Level verwendet</translation>
    </message>
    <message>
        <source>the output cannot be written</source>
        <translation>die Ausgabe kann nicht geschrieben werden</translation>
    </message>
</context>
<context>
    <name>Clipboard</name>
    <message>
        <source>The clipboard holds no tiles or objects.</source>
        <translation>Die Zwischenablage enthält keine Kacheln oder Objekte.</translation>
    </message>
    <message>
        <source>There is nothing in the selection on the chosen layers.</source>
        <translation>Auf den gewählten Ebenen ist die Auswahl leer.</translation>
    </message>
    <message>
        <source>Select some states first.</source>
        <translation>Wählen Sie zuerst Zustände aus.</translation>
    </message>
    <message>
        <source>Reading the clipboard…</source>
        <translation>Zwischenablage wird gelesen…</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>there is no object with the id %1</source>
        <translation>es gibt kein Objekt mit der ID %1</translation>
    </message>
    <message>
        <source>there is no layer with the id %1</source>
        <translation>es gibt keine Ebene mit der ID %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a tile layer</source>
        <translation>„%1“ ist keine Kachelebene</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an object layer</source>
        <translation>„%1“ ist keine Objektebene</translation>
    </message>
    <message>
        <source>text cannot contain control characters</source>
        <translation>Text darf keine Steuerzeichen enthalten</translation>
    </message>
    <message>
        <source>the level has no ids left</source>
        <translation>das Level hat keine freien IDs mehr</translation>
    </message>
    <message>
        <source>that is too far to move</source>
        <translation>das ist zu weit zum Verschieben</translation>
    </message>
    <message>
        <source>Place Object</source>
        <translation>Objekt platzieren</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>%1 platzieren</translation>
    </message>
    <message>
        <source>nothing in the level refers to &quot;%1&quot;</source>
        <translation>nichts im Level verweist auf „%1“</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>%1 suchen</translation>
    </message>
    <message>
        <source>the cell %1, %2 is outside the layer &quot;%3&quot;</source>
        <translation>die Zelle %1, %2 liegt außerhalb der Ebene „%3“</translation>
    </message>
    <message>
        <source>Erase Tiles</source>
        <translation>Kacheln radieren</translation>
    </message>
    <message>
        <source>Paint Tiles</source>
        <translation>Kacheln malen</translation>
    </message>
    <message>
        <source>Fill Area</source>
        <translation>Bereich füllen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a field that can be set</source>
        <translation>„%1“ ist kein Feld, das sich setzen lässt</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>%1 einblenden</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>%1 ausblenden</translation>
    </message>
    <message>
        <source>a property needs a name</source>
        <translation>eine Eigenschaft braucht einen Namen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a component</source>
        <translation>„%1“ ist keine Komponente</translation>
    </message>
    <message>
        <source>the level has no such tileset</source>
        <translation>das Level hat kein solches Tileset</translation>
    </message>
    <message>
        <source>the tileset &quot;%1&quot; is missing</source>
        <translation>das Tileset „%1“ fehlt</translation>
    </message>
    <message>
        <source>that would be more cells than the limit of 268 million</source>
        <translation>das überschritte die Grenze von 268 Millionen Zellen</translation>
    </message>
    <message numerus="yes">
        <source>%n Layer(s)</source>
        <translation>
            <numerusform>%n Ebene</numerusform>
            <numerusform>%n Ebenen</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; differ in offset or size, so their tiles do not line up</source>
        <translation>„%1“ und „%2“ unterscheiden sich in Versatz oder Größe, daher decken sich ihre Kacheln nicht</translation>
    </message>
    <message>
        <source>Add Layer %1</source>
        <translation>Ebene %1 hinzufügen</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>%1 duplizieren</translation>
    </message>
    <message>
        <source>merging takes a tile or object layer with one of its kind right below it</source>
        <translation>zum Vereinen braucht es eine Kachel- oder Objektebene mit einer gleichartigen direkt darunter</translation>
    </message>
    <message>
        <source>Merge %1 into %2</source>
        <translation>%1 mit %2 vereinen</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 verschieben</translation>
    </message>
    <message>
        <source>only a group can hold layers</source>
        <translation>nur eine Gruppe kann Ebenen enthalten</translation>
    </message>
    <message>
        <source>a group cannot go inside itself</source>
        <translation>eine Gruppe kann sich nicht selbst enthalten</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>%1 gruppieren</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a group</source>
        <translation>„%1“ ist keine Gruppe</translation>
    </message>
    <message>
        <source>Ungroup %1</source>
        <translation>Gruppierung von %1 aufheben</translation>
    </message>
    <message>
        <source>a level needs at least one cell</source>
        <translation>ein Level braucht mindestens eine Zelle</translation>
    </message>
    <message>
        <source>Resize Level to %1 × %2</source>
        <translation>Levelgröße auf %1 × %2 ändern</translation>
    </message>
    <message>
        <source>Reload %1</source>
        <translation>%1 neu laden</translation>
    </message>
    <message>
        <source>Raise %1</source>
        <translation>%1 anheben</translation>
    </message>
    <message>
        <source>Lower %1</source>
        <translation>%1 absenken</translation>
    </message>
    <message>
        <source>Move %1 to %2</source>
        <translation>%1 nach %2 verschieben</translation>
    </message>
    <message>
        <source>Paste %1</source>
        <translation>%1 einfügen</translation>
    </message>
    <message>
        <source>Paste Area</source>
        <translation>Bereich einfügen</translation>
    </message>
    <message>
        <source>a prefab&apos;s tileset needs a file of its own; use Move Tileset to Its Own File first</source>
        <translation>das Tileset eines Prefabs braucht eine eigene Datei; wählen Sie zuerst „Tileset in eigene Datei verschieben“</translation>
    </message>
    <message>
        <source>the prefab &quot;%1&quot; is missing</source>
        <translation>das Prefab „%1“ fehlt</translation>
    </message>
    <message>
        <source>Make Prefab %1</source>
        <translation>Prefab %1 erstellen</translation>
    </message>
    <message>
        <source>%1 has no prefab</source>
        <translation>%1 hat kein Prefab</translation>
    </message>
    <message>
        <source>a link belongs to one level, so a prefab cannot hold it</source>
        <translation>eine Verknüpfung gehört zu einem Level, daher kann ein Prefab sie nicht enthalten</translation>
    </message>
    <message>
        <source>Apply %1 to Its Prefab</source>
        <translation>%1 auf das Prefab anwenden</translation>
    </message>
    <message>
        <source>Reset %1 to the Prefab</source>
        <translation>%1 auf das Prefab zurücksetzen</translation>
    </message>
    <message>
        <source>Detach %1</source>
        <translation>%1 lösen</translation>
    </message>
    <message>
        <source>Flip %1</source>
        <translation>%1 spiegeln</translation>
    </message>
    <message>
        <source>Rotate %1</source>
        <translation>%1 drehen</translation>
    </message>
    <message>
        <source>a size must stay above 0</source>
        <translation>eine Größe muss über 0 bleiben</translation>
    </message>
    <message>
        <source>Resize %1</source>
        <translation>Größe von %1 ändern</translation>
    </message>
    <message>
        <source>a polygon needs three points, and a polyline two</source>
        <translation>ein Polygon braucht drei Punkte, eine Polylinie zwei</translation>
    </message>
    <message>
        <source>a tile or a text has no points</source>
        <translation>eine Kachel oder ein Text hat keine Punkte</translation>
    </message>
    <message>
        <source>Reshape %1</source>
        <translation>%1 umformen</translation>
    </message>
    <message>
        <source>Align %1</source>
        <translation>%1 ausrichten</translation>
    </message>
    <message>
        <source>it takes three objects or more to space them evenly</source>
        <translation>zum gleichmäßigen Verteilen braucht es mindestens drei Objekte</translation>
    </message>
    <message>
        <source>Distribute %1</source>
        <translation>%1 verteilen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no such terrain</source>
        <translation>„%1“ hat kein solches Terrain</translation>
    </message>
    <message>
        <source>no tile is all &quot;%1&quot;, so it cannot fill whole cells</source>
        <translation>keine Kachel besteht ganz aus „%1“, daher kann es keine ganzen Zellen füllen</translation>
    </message>
    <message>
        <source>Erase Terrain</source>
        <translation>Terrain radieren</translation>
    </message>
    <message>
        <source>Paint Terrain</source>
        <translation>Terrain malen</translation>
    </message>
    <message>
        <source>Copy Area</source>
        <translation>Bereich kopieren</translation>
    </message>
    <message>
        <source>Move Area</source>
        <translation>Bereich verschieben</translation>
    </message>
    <message numerus="yes">
        <source>Replace %n Tile(s)</source>
        <translation>
            <numerusform>%n Kachel ersetzen</numerusform>
            <numerusform>%n Kacheln ersetzen</numerusform>
        </translation>
    </message>
    <message>
        <source>no whole tile fits on the picture with that size, margin and spacing</source>
        <translation>mit diesen Werten für Größe, Rand und Abstand passt keine ganze Kachel auf das Bild</translation>
    </message>
    <message>
        <source>Add Tileset %1</source>
        <translation>Tileset %1 hinzufügen</translation>
    </message>
    <message>
        <source>a terrain set may have %1 terrains, and needs eight marks that name them on each of its tiles</source>
        <translation>ein Terrainset darf %1 Terrains haben und braucht auf jeder seiner Kacheln acht Markierungen, die sie nennen</translation>
    </message>
    <message>
        <source>the level already uses &quot;%1&quot;</source>
        <translation>das Level verwendet „%1“ bereits</translation>
    </message>
    <message>
        <source>a tileset needs a picture</source>
        <translation>ein Tileset braucht ein Bild</translation>
    </message>
    <message>
        <source>pictures, with their sizes, can be added only to a collection</source>
        <translation>Bilder samt Größen lassen sich nur einer Sammlung hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>Add %n Tile(s)</source>
        <translation>
            <numerusform>%n Kachel hinzufügen</numerusform>
            <numerusform>%n Kacheln hinzufügen</numerusform>
        </translation>
    </message>
    <message>
        <source>the level uses tiles of &quot;%1&quot;; erase or replace them first</source>
        <translation>das Level verwendet Kacheln aus „%1“; radieren oder ersetzen Sie diese zuerst</translation>
    </message>
    <message>
        <source>Remove Tileset %1</source>
        <translation>Tileset %1 entfernen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; already has a file of its own</source>
        <translation>„%1“ hat bereits eine eigene Datei</translation>
    </message>
    <message>
        <source>Move Tileset to %1</source>
        <translation>Tileset nach %1 verschieben</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a collection, and has no sheet</source>
        <translation>„%1“ ist eine Sammlung und hat kein Gesamtbild</translation>
    </message>
    <message>
        <source>Fit %1 to Its Picture</source>
        <translation>%1 an sein Bild anpassen</translation>
    </message>
    <message>
        <source>%1: collision shapes</source>
        <translation>%1: Kollisionsformen</translation>
    </message>
    <message>
        <source>a frame needs a tile of the same tileset, and a time from 0 up</source>
        <translation>ein Frame braucht eine Kachel desselben Tilesets und eine Dauer ab 0</translation>
    </message>
    <message>
        <source>%1: animation</source>
        <translation>%1: Animation</translation>
    </message>
    <message>
        <source>Remove Terrain Set %1</source>
        <translation>Terrainset %1 entfernen</translation>
    </message>
    <message>
        <source>Add Terrain Set %1</source>
        <translation>Terrainset %1 hinzufügen</translation>
    </message>
    <message>
        <source>Change Terrain Set %1</source>
        <translation>Terrainset %1 ändern</translation>
    </message>
    <message>
        <source>the level has no room for more tiles</source>
        <translation>das Level hat keinen Platz für weitere Kacheln</translation>
    </message>
    <message>
        <source>tiles of &quot;%1&quot; that are in use would no longer be on its sheet</source>
        <translation>verwendete Kacheln aus „%1“ lägen nicht mehr auf dessen Bild</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>%1: %2 to %3</source>
        <translation>%1: %2 auf %3</translation>
    </message>
    <message>
        <source>%1: %2 %3 to %4</source>
        <translation>%1: %2 von %3 auf %4</translation>
    </message>
    <message>
        <source>%1: add %2</source>
        <translation>%1: %2 hinzufügen</translation>
    </message>
    <message>
        <source>a path needs a property and one of its members</source>
        <translation>ein Pfad braucht eine Eigenschaft und eines ihrer Elemente</translation>
    </message>
    <message>
        <source>there is no class or list with the member %1</source>
        <translation>es gibt keine Klasse oder Liste mit dem Element %1</translation>
    </message>
    <message>
        <source>Lock %1</source>
        <translation>%1 sperren</translation>
    </message>
    <message>
        <source>Unlock %1</source>
        <translation>%1 entsperren</translation>
    </message>
    <message>
        <source>%1: remove %2</source>
        <translation>%1: %2 entfernen</translation>
    </message>
    <message>
        <source>a behaviour needs an object to run it</source>
        <translation>ein Verhalten braucht ein Objekt, das es ausführt</translation>
    </message>
    <message>
        <source>New Behaviour %1</source>
        <translation>Neues Verhalten %1</translation>
    </message>
    <message>
        <source>%1 has no behaviour</source>
        <translation>%1 hat kein Verhalten</translation>
    </message>
    <message>
        <source>Make Behaviour %1 Unique</source>
        <translation>Eigene Kopie des Verhaltens %1 anlegen</translation>
    </message>
    <message>
        <source>Set Parameter %1</source>
        <translation>Parameter %1 setzen</translation>
    </message>
    <message>
        <source>Set Variable %1</source>
        <translation>Variable %1 setzen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not declared</source>
        <translation>„%1“ ist nicht deklariert</translation>
    </message>
    <message>
        <source>there is no state &quot;%1&quot;</source>
        <translation>es gibt keinen Zustand „%1“</translation>
    </message>
    <message>
        <source>it needs a name</source>
        <translation>ein Name ist nötig</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; differ in being solid, so merging would change the walls</source>
        <translation>von „%1“ und „%2“ ist nur eine massiv, daher würde das Vereinen die Wände ändern</translation>
    </message>
    <message>
        <source>State %1</source>
        <translation>Zustand %1</translation>
    </message>
    <message numerus="yes">
        <source>%n State(s)</source>
        <translation>
            <numerusform>%n Zustand</numerusform>
            <numerusform>%n Zustände</numerusform>
        </translation>
    </message>
    <message>
        <source>Any State</source>
        <translation>Jeder Zustand</translation>
    </message>
    <message>
        <source>%1 has no transition at position %2</source>
        <translation>%1 hat keinen Übergang an Position %2</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>%1: colour</source>
        <translation>%1: Farbe</translation>
    </message>
    <message>
        <source>Start in %1</source>
        <translation>In %1 starten</translation>
    </message>
    <message>
        <source>Rename %1 to %2</source>
        <translation>%1 in %2 umbenennen</translation>
    </message>
    <message>
        <source>each state needs one place</source>
        <translation>jeder Zustand braucht genau eine Position</translation>
    </message>
    <message>
        <source>Move States</source>
        <translation>Zustände verschieben</translation>
    </message>
    <message>
        <source>a state cannot go inside itself</source>
        <translation>ein Zustand kann sich nicht selbst enthalten</translation>
    </message>
    <message>
        <source>Unnest %1</source>
        <translation>%1 herauslösen</translation>
    </message>
    <message>
        <source>Nest %1 in %2</source>
        <translation>%1 in %2 verschachteln</translation>
    </message>
    <message>
        <source>%1: no longer %2</source>
        <translation>%1: nicht mehr %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Add Transition from %1 to %2</source>
        <translation>Übergang von %1 zu %2 hinzufügen</translation>
    </message>
    <message>
        <source>%1 to %2: %3</source>
        <translation>%1 zu %2: %3</translation>
    </message>
    <message>
        <source>tried as number %1</source>
        <translation>an Stelle %1 geprüft</translation>
    </message>
    <message>
        <source>Delete Transition from %1 to %2</source>
        <translation>Übergang von %1 zu %2 löschen</translation>
    </message>
    <message>
        <source>the stroke would put down more tiles than the limit of 16 million</source>
        <translation>der Strich überschritte die Grenze von 16 Millionen Kacheln</translation>
    </message>
    <message>
        <source>several states are called &quot;%1&quot;; rename one of them first</source>
        <translation>mehrere Zustände heißen „%1“; benennen Sie zuerst einen davon um</translation>
    </message>
    <message numerus="yes">
        <source>Reload %n File(s)</source>
        <translation>
            <numerusform>%n Datei neu laden</numerusform>
            <numerusform>%n Dateien neu laden</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep Own %1</source>
        <translation>Eigene Version von %1 behalten</translation>
    </message>
    <message>
        <source>Macro %1</source>
        <translation>Makro %1</translation>
    </message>
    <message>
        <source>the level cannot be edited while its history plays</source>
        <translation>das Level lässt sich nicht bearbeiten, während sein Verlauf abgespielt wird</translation>
    </message>
    <message>
        <source>another edit is still under way</source>
        <translation>eine andere Änderung läuft noch</translation>
    </message>
</context>
<context>
    <name>Components</name>
    <message>
        <source>The behaviour file to run</source>
        <translation>Die auszuführende Verhaltensdatei</translation>
    </message>
    <message>
        <source>%1 must be one of: %2</source>
        <translation>%1 muss einer dieser Werte sein: %2</translation>
    </message>
    <message>
        <source>%1 must have the type %2</source>
        <translation>%1 muss den Typ %2 haben</translation>
    </message>
    <message>
        <source>tiles/s</source>
        <translation>Kacheln/s</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Höchsttempo</translation>
    </message>
    <message>
        <source>Runs a behaviour, which is a state machine.</source>
        <translation>Führt ein Verhalten aus, also einen Zustandsautomaten.</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>Verhalten</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>The id of the object that marks home; 0 for where it starts</source>
        <translation>Die ID des Objekts, das die Basis markiert; 0 für den Startpunkt</translation>
    </message>
    <message>
        <source>%1 needs a %2</source>
        <translation>%1 braucht %2</translation>
    </message>
    <message>
        <source>a Door cannot have a Mover</source>
        <translation>Door und Mover schließen sich aus</translation>
    </message>
    <message>
        <source>%1 needs a file</source>
        <translation>%1 braucht eine Datei</translation>
    </message>
    <message>
        <source>Is solid until it opens. With no item and no signal, a touch opens it.</source>
        <translation>Ist massiv, bis sie sich öffnet. Ohne Gegenstand und Signal öffnet eine Berührung sie.</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Braucht</translation>
    </message>
    <message>
        <source>Opens when touched by one who has this item</source>
        <translation>Öffnet sich, wenn jemand mit diesem Gegenstand sie berührt</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>Signal</translation>
    </message>
    <message>
        <source>Opens when this signal reaches it</source>
        <translation>Öffnet sich, wenn dieses Signal sie erreicht</translation>
    </message>
    <message>
        <source>A player who touches it wins.</source>
        <translation>Ein Spieler, der es berührt, gewinnt.</translation>
    </message>
    <message>
        <source>An item that the player must have, if any</source>
        <translation>Ein Gegenstand, den der Spieler haben muss (optional)</translation>
    </message>
    <message>
        <source>Hurts a player who touches it. A player with no Health loses at once.</source>
        <translation>Verletzt Spieler bei Berührung. Ein Spieler ohne Health verliert sofort.</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>The health that a touch takes</source>
        <translation>Wie viel Leben eine Berührung kostet</translation>
    </message>
    <message>
        <source>Safe on top</source>
        <translation>Oben sicher</translation>
    </message>
    <message>
        <source>A platformer who lands on it bounces off unhurt</source>
        <translation>Eine Platformer-Figur, die darauf landet, prallt unverletzt ab</translation>
    </message>
    <message>
        <source>Takes damage. At 0 a player loses, and anything else is removed.</source>
        <translation>Nimmt Schaden. Bei 0 verliert ein Spieler, alles andere wird entfernt.</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>What it starts with</source>
        <translation>Der Wert zu Beginn</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>Erholung</translation>
    </message>
    <message>
        <source>How long it cannot be hurt again</source>
        <translation>Wie lange es danach unverwundbar ist</translation>
    </message>
    <message>
        <source>Carries items, picks them up and opens doors, as a player does anyway.</source>
        <translation>Trägt Gegenstände, hebt sie auf und öffnet Türen, wie es ein Spieler ohnehin tut.</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Gegenstände</translation>
    </message>
    <message>
        <source>What it starts with, between commas</source>
        <translation>Was es zu Beginn hat, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Moves, dashes and jumps. The object&apos;s box is its body.</source>
        <translation>Läuft, sprintet und springt. Der Rahmen des Objekts ist sein Körper.</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>A platformer falls and jumps. A flyer passes over walkers.</source>
        <translation>Platformer-Figuren fallen und springen. Flieger ziehen über Läufer hinweg.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Sprint</translation>
    </message>
    <message>
        <source>How far a dash goes; 0 for no dash</source>
        <translation>Wie weit ein Sprint reicht; 0 für keinen Sprint</translation>
    </message>
    <message>
        <source>Dash cooldown</source>
        <translation>Sprintpause</translation>
    </message>
    <message>
        <source>The time from one dash to the next</source>
        <translation>Die Zeit von einem Sprint zum nächsten</translation>
    </message>
    <message>
        <source>Jump height</source>
        <translation>Sprunghöhe</translation>
    </message>
    <message>
        <source>Platformer: how high a full jump lifts the body</source>
        <translation>Platformer: wie hoch ein voller Sprung den Körper hebt</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Schwerkraft</translation>
    </message>
    <message>
        <source>Platformer: how fast a fall gains speed</source>
        <translation>Platformer: wie stark ein Fall beschleunigt</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>Platformer: how fast it starts and stops</source>
        <translation>Platformer: wie schnell es anläuft und anhält</translation>
    </message>
    <message>
        <source>Coyote time</source>
        <translation>Coyote-Zeit</translation>
    </message>
    <message>
        <source>Platformer: how long it can still jump after leaving a ledge</source>
        <translation>Platformer: wie lange es nach dem Verlassen einer Kante noch springen kann</translation>
    </message>
    <message>
        <source>Is taken by a player, or anyone with an Inventory, who touches it.</source>
        <translation>Wird bei Berührung von einem Spieler oder jedem mit Inventory aufgehoben.</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Gegenstand</translation>
    </message>
    <message>
        <source>What the taker then has</source>
        <translation>Was der Finder danach hat</translation>
    </message>
    <message>
        <source>Heals</source>
        <translation>Heilt</translation>
    </message>
    <message>
        <source>The health that it gives back</source>
        <translation>Wie viel Leben es zurückgibt</translation>
    </message>
    <message>
        <source>Takes the keyboard, picks things up, and wins or loses.</source>
        <translation>Folgt der Tastatur, hebt Dinge auf und gewinnt oder verliert.</translation>
    </message>
    <message>
        <source>A line to patrol. Without a Brain, it just follows it.</source>
        <translation>Eine Linie zum Patrouillieren. Ohne Brain folgt es ihr einfach.</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>The id of a polyline or polygon; 0 to stand at home</source>
        <translation>Die ID einer Polylinie oder eines Polygons; 0, um an der Basis zu stehen</translation>
    </message>
    <message>
        <source>By shape, a polygon loops and a polyline goes back and forth</source>
        <translation>Nach Form: ein Polygon im Kreis, eine Polylinie hin und zurück</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Wartezeit</translation>
    </message>
    <message>
        <source>How long it stands at each point</source>
        <translation>Wie lange es an jedem Punkt steht</translation>
    </message>
    <message>
        <source>A cone of view, which walls block.</source>
        <translation>Ein Sichtkegel, den Wände verdecken.</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Where it looks at first: 0 is right and 90 is down</source>
        <translation>Wohin es zuerst blickt: 0 ist rechts, 90 ist unten</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>How far it sees</source>
        <translation>Wie weit es sieht</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>How wide it sees; 360 is all round</source>
        <translation>Wie breit es sieht; 360 ist rundum</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Fest</translation>
    </message>
    <message>
        <source>Keeps looking that way, wherever it goes</source>
        <translation>Blickt immer in diese Richtung, wohin es auch geht</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Whether it sees at the start</source>
        <translation>Ob es zu Beginn sieht</translation>
    </message>
    <message>
        <source>Makes instances of a prefab, by the clock or when its behaviour says so.</source>
        <translation>Erzeugt Instanzen eines Prefabs, im Takt oder wenn sein Verhalten es verlangt.</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>Prefab</translation>
    </message>
    <message>
        <source>The template file to make instances of</source>
        <translation>Die Vorlagendatei, aus der Instanzen entstehen</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>Intervall</translation>
    </message>
    <message>
        <source>The time between two; 0 to leave it to the behaviour</source>
        <translation>Die Zeit zwischen zweien; 0 überlässt es dem Verhalten</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Limit</translation>
    </message>
    <message>
        <source>How many of its own may be there at once</source>
        <translation>Wie viele eigene es gleichzeitig geben darf</translation>
    </message>
    <message>
        <source>Shows other tiles while it walks or is in a state. Animated tiles play.</source>
        <translation>Zeigt beim Gehen oder in einem Zustand andere Kacheln. Animierte Kacheln werden abgespielt.</translation>
    </message>
    <message>
        <source>A tileset&apos;s name and a tile&apos;s id, as in Characters:4</source>
        <translation>Name eines Tilesets und ID einer Kachel, etwa Characters:4</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Stehend</translation>
    </message>
    <message>
        <source>Walking right</source>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>Walking left</source>
        <translation>Nach links</translation>
    </message>
    <message>
        <source>Without it, the other tiles are mirrored</source>
        <translation>Ohne Angabe werden die anderen Kacheln gespiegelt</translation>
    </message>
    <message>
        <source>Walking up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Walking down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Sends a signal when a player steps on it, or someone uses it.</source>
        <translation>Sendet ein Signal, wenn ein Spieler es betritt oder jemand es benutzt.</translation>
    </message>
    <message>
        <source>The signals win and lose end the run</source>
        <translation>Die Signale win und lose beenden den Durchlauf</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Bei</translation>
    </message>
    <message>
        <source>Interacting works from up to a tile away</source>
        <translation>Interagieren geht aus bis zu einer Kachel Entfernung</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>How far the signal carries; 0 for everywhere</source>
        <translation>Wie weit das Signal reicht; 0 für überall</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Einmalig</translation>
    </message>
    <message>
        <source>Works only the first time</source>
        <translation>Wirkt nur beim ersten Mal</translation>
    </message>
    <message>
        <source>tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>tiles/s²</source>
        <translation>Kacheln/s²</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>Grad</translation>
    </message>
    <message>
        <source>Hurts the other side: players, or all who are not. On a Pickup, it arms whoever takes it.</source>
        <translation>Verletzt die Gegenseite: Spieler oder alle anderen. An einem Pickup bewaffnet es den Finder.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Attack swings a melee weapon, and shoot fires a projectile</source>
        <translation>Angreifen schwingt eine Nahkampfwaffe, Schießen feuert ein Geschoss ab</translation>
    </message>
    <message>
        <source>The health that a hit takes</source>
        <translation>Wie viel Leben ein Treffer kostet</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Schlagweite</translation>
    </message>
    <message>
        <source>Melee: how far from the body it hits</source>
        <translation>Nahkampf: wie weit vom Körper es trifft</translation>
    </message>
    <message>
        <source>Projectile: how far it flies</source>
        <translation>Geschoss: wie weit es fliegt</translation>
    </message>
    <message>
        <source>Projectile: how fast it flies</source>
        <translation>Geschoss: wie schnell es fliegt</translation>
    </message>
    <message>
        <source>Cooldown</source>
        <translation>Abklingzeit</translation>
    </message>
    <message>
        <source>The time until the next attack</source>
        <translation>Die Zeit bis zum nächsten Angriff</translation>
    </message>
    <message>
        <source>Special damage</source>
        <translation>Spezialschaden</translation>
    </message>
    <message>
        <source>Of the second attack: a swing all round, or three shots in a fan</source>
        <translation>Für den zweiten Angriff: ein Rundumschlag oder drei Schüsse im Fächer</translation>
    </message>
    <message>
        <source>Special cooldown</source>
        <translation>Spezial-Abklingzeit</translation>
    </message>
    <message>
        <source>The time until the next attack, after the second one</source>
        <translation>Die Zeit bis zum nächsten Angriff nach dem Spezialangriff</translation>
    </message>
</context>
<context>
    <name>DialogPrompts</name>
    <message>
        <source>Open Level</source>
        <translation>Level öffnen</translation>
    </message>
    <message>
        <source>Tiled maps (*.tmx *.tmj *.json *.xml);;All files (*)</source>
        <translation>Tiled-Karten (*.tmx *.tmj *.json *.xml);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Save Level As</source>
        <translation>Level speichern unter</translation>
    </message>
    <message>
        <source>Tiled maps (*.tmx *.tmj *.json *.xml)</source>
        <translation>Tiled-Karten (*.tmx *.tmj *.json *.xml)</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>%1 suchen</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>They are lost if you do not.</source>
        <translation>Andernfalls gehen sie verloren.</translation>
    </message>
    <message>
        <source>Saving would overwrite changes that were made outside this tab:</source>
        <translation>Das Speichern würde Änderungen überschreiben, die außerhalb dieses Tabs gemacht wurden:</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Überschreiben</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>This format leaves some things out. Save all the same?</source>
        <translation>Dieses Format lässt einiges weg. Trotzdem speichern?</translation>
    </message>
    <message>
        <source>These cannot be updated:</source>
        <translation>Diese lassen sich nicht aktualisieren:</translation>
    </message>
    <message>
        <source>Leave Them</source>
        <translation>Belassen</translation>
    </message>
    <message>
        <source>Update Them</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>A tileset has a new layout or name. Update the other levels that use it, so that they keep their pictures?</source>
        <translation>Ein Tileset hat eine neue Aufteilung oder einen neuen Namen. Die anderen Level, die es verwenden, aktualisieren, damit sie ihre Bilder behalten?</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Clear the history of %1?</source>
        <translation>Verlauf von %1 leeren?</translation>
    </message>
    <message>
        <source>The level stays as it is, and none of its steps can be undone any more.</source>
        <translation>Das Level bleibt, wie es ist, und kein Schritt lässt sich mehr rückgängig machen.</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Delete the macro %1?</source>
        <translation>Das Makro %1 löschen?</translation>
    </message>
    <message>
        <source>That cannot be undone.</source>
        <translation>Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>Differences</name>
    <message>
        <source>transition %1</source>
        <translation>Übergang %1</translation>
    </message>
    <message>
        <source>to %1 if %2</source>
        <translation>zu %1, Bedingung: %2</translation>
    </message>
    <message>
        <source>starts in</source>
        <translation>startet in</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>starts at gid %1</source>
        <translation>beginnt bei GID %1</translation>
    </message>
    <message>
        <source>Tileset %1</source>
        <translation>Tileset %1</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>Prefab</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>Verhalten</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Ebene %1</translation>
    </message>
    <message>
        <source>Object %1</source>
        <translation>Objekt %1</translation>
    </message>
    <message>
        <source>Data of tile %1</source>
        <translation>Daten der Kachel %1</translation>
    </message>
    <message>
        <source>other shapes, pictures or terrains</source>
        <translation>andere Formen, Bilder oder Terrains</translation>
    </message>
    <message>
        <source>is there</source>
        <translation>vorhanden</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>nothing at %1, %2</source>
        <translation>nichts bei %1, %2</translation>
    </message>
    <message>
        <source>tile %3 at %1, %2</source>
        <translation>Kachel %3 bei %1, %2</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n cell(s)</source>
        <translation>
            <numerusform>%1: %n Zelle</numerusform>
            <numerusform>%1: %n Zellen</numerusform>
        </translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>fehlt</translation>
    </message>
</context>
<context>
    <name>DifferencesDialog</name>
    <message>
        <source>Differences in %1</source>
        <translation>Unterschiede in %1</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Hier</translation>
    </message>
    <message>
        <source>On the disk</source>
        <translation>Auf dem Datenträger</translation>
    </message>
    <message>
        <source>They differ only in order, spelling or what Rehearsal does not edit.</source>
        <translation>Sie unterscheiden sich nur in Reihenfolge, Schreibweise oder dem, was Rehearsal nicht bearbeitet.</translation>
    </message>
    <message>
        <source>Only the first %1 are listed.</source>
        <translation>Nur die ersten %1 sind aufgeführt.</translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>Exports</name>
    <message>
        <source>Save Run</source>
        <translation>Durchlauf speichern</translation>
    </message>
    <message>
        <source>Runs (*.run.json)</source>
        <translation>Durchläufe (*.run.json)</translation>
    </message>
    <message>
        <source>The run was not saved.</source>
        <translation>Der Durchlauf wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Open Run</source>
        <translation>Durchlauf öffnen</translation>
    </message>
    <message>
        <source>Runs (*.json)</source>
        <translation>Durchläufe (*.json)</translation>
    </message>
    <message>
        <source>The run cannot be opened.</source>
        <translation>Der Durchlauf lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>Export as Image</source>
        <translation>Als Bild exportieren</translation>
    </message>
    <message>
        <source>PNG images (*.png)</source>
        <translation>PNG-Bilder (*.png)</translation>
    </message>
    <message>
        <source>Drawing %1…</source>
        <translation>%1 wird gezeichnet…</translation>
    </message>
    <message>
        <source>The image was not saved.</source>
        <translation>Das Bild wurde nicht gespeichert.</translation>
    </message>
</context>
<context>
    <name>Fields</name>
    <message>
        <source>%1 must be between %2 and %3</source>
        <translation>%1 muss zwischen %2 und %3 liegen</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>Sichtbar</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Tönung</translation>
    </message>
    <message>
        <source>Offset X</source>
        <translation>Versatz X</translation>
    </message>
    <message>
        <source>Offset Y</source>
        <translation>Versatz Y</translation>
    </message>
    <message>
        <source>Parallax X</source>
        <translation>Parallaxe X</translation>
    </message>
    <message>
        <source>Parallax Y</source>
        <translation>Parallaxe Y</translation>
    </message>
    <message>
        <source>Blend mode</source>
        <translation>Mischmodus</translation>
    </message>
    <message>
        <source>Repeat X</source>
        <translation>Wiederholen X</translation>
    </message>
    <message>
        <source>Repeat Y</source>
        <translation>Wiederholen Y</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>Grad</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Draw order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Tile width</source>
        <translation>Kachelbreite</translation>
    </message>
    <message>
        <source>Tile height</source>
        <translation>Kachelhöhe</translation>
    </message>
    <message>
        <source>Parallax origin X</source>
        <translation>Parallaxe-Null X</translation>
    </message>
    <message>
        <source>Parallax origin Y</source>
        <translation>Parallaxe-Null Y</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Schriftart</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Schriftgröße</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>Umbruch</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Fett</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>Kursiv</translation>
    </message>
    <message>
        <source>Underline</source>
        <translation>Unterstrichen</translation>
    </message>
    <message>
        <source>Strike out</source>
        <translation>Durchgestrichen</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>Vertical alignment</source>
        <translation>Vertikale Ausrichtung</translation>
    </message>
    <message>
        <source>Object anchor</source>
        <translation>Objektanker</translation>
    </message>
    <message>
        <source>Drawn size</source>
        <translation>Anzeigegröße</translation>
    </message>
    <message>
        <source>Fill mode</source>
        <translation>Füllmodus</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Häufigkeit</translation>
    </message>
    <message>
        <source>Terrain may flip across</source>
        <translation>Terrain horiz. spiegelbar</translation>
    </message>
    <message>
        <source>Terrain may flip over</source>
        <translation>Terrain vert. spiegelbar</translation>
    </message>
    <message>
        <source>Terrain may rotate</source>
        <translation>Terrain drehbar</translation>
    </message>
    <message>
        <source>Prefer plain tiles</source>
        <translation>Originalkacheln bevorzugen</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>the file cannot be written: %1</source>
        <translation>die Datei lässt sich nicht schreiben: %1</translation>
    </message>
    <message>
        <source>the file does not exist</source>
        <translation>die Datei existiert nicht</translation>
    </message>
    <message>
        <source>this is a folder or a device, not a file</source>
        <translation>dies ist ein Ordner oder Gerät, keine Datei</translation>
    </message>
    <message>
        <source>the file is larger than the limit of 1 GiB</source>
        <translation>die Datei überschreitet die Grenze von 1 GiB</translation>
    </message>
    <message>
        <source>the file cannot be read: %1</source>
        <translation>die Datei lässt sich nicht lesen: %1</translation>
    </message>
    <message>
        <source>the folder cannot be written to</source>
        <translation>in den Ordner lässt sich nicht schreiben</translation>
    </message>
    <message>
        <source>it was cancelled</source>
        <translation>es wurde abgebrochen</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>&quot;%1&quot; is not a tile number</source>
        <translation>„%1“ ist keine Kachelnummer</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a colour; write it as #rrggbb</source>
        <translation>„%1“ ist keine Farbe; schreiben Sie sie als #rrggbb</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a type that a parameter can have</source>
        <translation>„%1“ ist kein möglicher Typ für einen Parameter</translation>
    </message>
    <message>
        <source>the default of &quot;%1&quot; is not a valid %2</source>
        <translation>der Standardwert von „%1“ ist kein gültiger Wert vom Typ %2</translation>
    </message>
    <message>
        <source>the file has version %1, and this Rehearsal reads up to version %2</source>
        <translation>die Datei hat Version %1, und dieses Rehearsal liest nur bis Version %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a version</source>
        <translation>„%1“ ist keine Version</translation>
    </message>
    <message>
        <source>%1 has no effect</source>
        <translation>ohne Wirkung: %1</translation>
    </message>
    <message>
        <source>a map</source>
        <translation>eine Karte</translation>
    </message>
    <message>
        <source>a tileset</source>
        <translation>ein Tileset</translation>
    </message>
    <message>
        <source>a template</source>
        <translation>eine Vorlage</translation>
    </message>
    <message>
        <source>this is %1, not %2</source>
        <translation>dies ist %1, erwartet wird %2</translation>
    </message>
    <message>
        <source>the template &quot;%1&quot; is part of a cycle: it uses itself</source>
        <translation>die Vorlage „%1“ ist Teil eines Zyklus: Sie verwendet sich selbst</translation>
    </message>
    <message>
        <source>templates use each other more than %1 deep, or in a cycle</source>
        <translation>Vorlagen verwenden einander über mehr als %1 Stufen oder zyklisch</translation>
    </message>
    <message>
        <source>the name must end in .tmx, .tmj, .tsx, .tsj, .tx, .tj, .xml or .json</source>
        <translation>der Name muss auf .tmx, .tmj, .tsx, .tsj, .tx, .tj, .xml oder .json enden</translation>
    </message>
    <message>
        <source>this is neither XML nor a JSON object</source>
        <translation>dies ist weder XML noch ein JSON-Objekt</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>a string is not closed on its line</source>
        <translation>eine Zeichenkette wird in ihrer Zeile nicht geschlossen</translation>
    </message>
    <message>
        <source>there is more after the end of the document</source>
        <translation>nach dem Ende des Dokuments folgt noch etwas</translation>
    </message>
    <message>
        <source>an object in braces is expected here</source>
        <translation>hier wird ein Objekt in geschweiften Klammern erwartet</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given twice</source>
        <translation>„%1“ ist doppelt angegeben</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a single value</source>
        <translation>„%1“ muss ein einzelner Wert sein</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing</source>
        <translation>„%1“ fehlt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list</source>
        <translation>„%1“ muss eine Liste sein</translation>
    </message>
    <message>
        <source>there is not enough memory to read this file</source>
        <translation>der Arbeitsspeicher reicht nicht aus, um diese Datei zu lesen</translation>
    </message>
    <message>
        <source>the unknown attribute &quot;%1&quot;</source>
        <translation>das unbekannte Attribut „%1“</translation>
    </message>
    <message>
        <source>the unknown element &lt;%1&gt;</source>
        <translation>das unbekannte Element &lt;%1&gt;</translation>
    </message>
    <message>
        <source>comments</source>
        <translation>Kommentare</translation>
    </message>
    <message>
        <source>text between elements</source>
        <translation>Text zwischen Elementen</translation>
    </message>
    <message>
        <source>the unknown key &quot;%1&quot;</source>
        <translation>der unbekannte Schlüssel „%1“</translation>
    </message>
    <message>
        <source>the text encoding &quot;%1&quot; is not known</source>
        <translation>die Textkodierung „%1“ ist unbekannt</translation>
    </message>
    <message>
        <source>the text is not valid %1; save the file as UTF-8</source>
        <translation>der Text ist kein gültiges %1; speichern Sie die Datei als UTF-8</translation>
    </message>
    <message>
        <source>the file ends too soon; it may have been cut off</source>
        <translation>die Datei endet zu früh; sie wurde vielleicht abgeschnitten</translation>
    </message>
    <message>
        <source>nesting is deeper than the limit of %1</source>
        <translation>die Verschachtelung überschreitet die Grenze von %1 Stufen</translation>
    </message>
    <message>
        <source>there are more objects than the limit of 5 million</source>
        <translation>die Grenze von 5 Millionen Objekten ist überschritten</translation>
    </message>
    <message>
        <source>the XML is not well formed: %1</source>
        <translation>das XML ist nicht wohlgeformt: %1</translation>
    </message>
    <message>
        <source>entity declarations are not supported</source>
        <translation>Entitätsdeklarationen werden nicht unterstützt</translation>
    </message>
    <message>
        <source>control characters in text</source>
        <translation>Steuerzeichen im Text</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known value of &quot;%2&quot;</source>
        <translation>„%1“ ist kein bekannter Wert für „%2“</translation>
    </message>
    <message>
        <source>&quot;%1&quot; should be a whole number, and is rounded</source>
        <translation>„%1“ sollte eine ganze Zahl sein und wird gerundet</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false, not &quot;%2&quot;</source>
        <translation>„%1“ muss true oder false sein, nicht „%2“</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number, not &quot;%2&quot;</source>
        <translation>„%1“ muss eine Zahl sein, nicht „%2“</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of whole numbers</source>
        <translation>„%1“ muss eine Liste ganzer Zahlen sein</translation>
    </message>
    <message>
        <source>embedded images</source>
        <translation>eingebettete Bilder</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known type of layer</source>
        <translation>„%1“ ist kein bekannter Ebenentyp</translation>
    </message>
    <message>
        <source>the layers have more cells than the limit of 268 million</source>
        <translation>die Ebenen überschreiten die Grenze von 268 Millionen Zellen</translation>
    </message>
    <message>
        <source>the map has more cells than the limit of 268 million</source>
        <translation>die Karte überschreitet die Grenze von 268 Millionen Zellen</translation>
    </message>
    <message>
        <source>the map does not give &quot;tilewidth&quot; and &quot;tileheight&quot;</source>
        <translation>die Karte gibt „tilewidth“ und „tileheight“ nicht an</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a point; write it as x,y</source>
        <translation>„%1“ ist kein Punkt; schreiben Sie ihn als x,y</translation>
    </message>
    <message>
        <source>the data is not valid base64</source>
        <translation>die Daten sind kein gültiges base64</translation>
    </message>
    <message>
        <source>the compressed tile data is damaged</source>
        <translation>die komprimierten Kacheldaten sind beschädigt</translation>
    </message>
    <message>
        <source>the tile data has fewer than the %1 cells that its size calls for</source>
        <translation>die Kacheldaten haben weniger als die %1 Zellen, die ihre Größe verlangt</translation>
    </message>
    <message>
        <source>the tile data has more than the %1 cells that its size calls for</source>
        <translation>die Kacheldaten haben mehr als die %1 Zellen, die ihre Größe verlangt</translation>
    </message>
    <message>
        <source>the value of the property &quot;%1&quot; is not a valid %2</source>
        <translation>der Wert der Eigenschaft „%1“ ist kein gültiger Wert vom Typ %2</translation>
    </message>
    <message>
        <source>the type of the class member &quot;%1&quot;, which no project file declares</source>
        <translation>der Typ des Klassenelements „%1“, den keine Projektdatei deklariert</translation>
    </message>
    <message>
        <source>the exact type of the class member &quot;%1&quot;, which no project file declares</source>
        <translation>der genaue Typ des Klassenelements „%1“, den keine Projektdatei deklariert</translation>
    </message>
    <message>
        <source>the tile data is stored as &quot;%1&quot;, which is not supported</source>
        <translation>die Kacheldaten sind als „%1“ gespeichert, was nicht unterstützt wird</translation>
    </message>
    <message>
        <source>&quot;data&quot; must be a list of numbers, unless &quot;encoding&quot; is base64</source>
        <translation>„data“ muss eine Liste von Zahlen sein, außer wenn „encoding“ base64 ist</translation>
    </message>
    <message>
        <source>&quot;data&quot; must be a string, since &quot;encoding&quot; is base64</source>
        <translation>„data“ muss eine Zeichenkette sein, da „encoding“ base64 ist</translation>
    </message>
    <message>
        <source>the encoding with one &lt;tile&gt; a cell, which becomes a list of numbers</source>
        <translation>die Kodierung mit einem &lt;tile&gt; pro Zelle, die zu einer Zahlenliste wird</translation>
    </message>
    <message>
        <source>this is not a Tiled map, tileset or template</source>
        <translation>dies ist keine Karte, kein Tileset und keine Vorlage von Tiled</translation>
    </message>
    <message>
        <source>%1 cannot hold %2</source>
        <translation>in %1 nicht speicherbar: %2</translation>
    </message>
    <message>
        <source>the JSON is not well formed: look for a bad value, or a comma or bracket too many or too few</source>
        <translation>das JSON ist nicht wohlgeformt: Suchen Sie nach einem ungültigen Wert oder nach überzähligen oder fehlenden Kommas und Klammern</translation>
    </message>
    <message>
        <source>this is another kind of file: &quot;format&quot; must be &quot;%1&quot;</source>
        <translation>dies ist eine andere Art von Datei: „format“ muss „%1“ sein</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, and is ignored</source>
        <translation>„%1“ ist %2 und wird ignoriert</translation>
    </message>
    <message>
        <source>an object can have only one shape, so &quot;%1&quot; is ignored</source>
        <translation>ein Objekt kann nur eine Form haben, daher wird „%1“ ignoriert</translation>
    </message>
    <message>
        <source>a state needs a name</source>
        <translation>ein Zustand braucht einen Namen</translation>
    </message>
    <message>
        <source>the file cannot have this: %1</source>
        <translation>die Datei kann dies nicht enthalten: %1</translation>
    </message>
</context>
<context>
    <name>Graph</name>
    <message>
        <source>Any state</source>
        <translation>Jeder Zustand</translation>
    </message>
    <message>
        <source>and</source>
        <translation>und</translation>
    </message>
    <message>
        <source>or</source>
        <translation>oder</translation>
    </message>
    <message>
        <source>Remove the condition</source>
        <translation>Bedingung entfernen</translation>
    </message>
    <message>
        <source>Every tick</source>
        <translation>Bei jedem Tick</translation>
    </message>
    <message>
        <source>Transitions from any state</source>
        <translation>Übergänge aus jedem Zustand</translation>
    </message>
    <message>
        <source>Transitions</source>
        <translation>Übergänge</translation>
    </message>
    <message>
        <source>Add a transition</source>
        <translation>Übergang hinzufügen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Transition %1 from any state</source>
        <translation>Übergang %1 aus jedem Zustand</translation>
    </message>
    <message>
        <source>Transition %1 from %2</source>
        <translation>Übergang %1 aus %2</translation>
    </message>
    <message>
        <source>Delete the transition</source>
        <translation>Übergang löschen</translation>
    </message>
    <message>
        <source>to</source>
        <translation>zu</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>Move earlier</source>
        <translation>Nach vorn</translation>
    </message>
    <message>
        <source>Move later</source>
        <translation>Nach hinten</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Start in this state</source>
        <translation>In diesem Zustand starten</translation>
    </message>
    <message>
        <source>Start %1 in this state</source>
        <translation>%1 in diesem Zustand starten</translation>
    </message>
    <message>
        <source>Add an action</source>
        <translation>Aktion hinzufügen</translation>
    </message>
    <message>
        <source>Remove the action</source>
        <translation>Aktion entfernen</translation>
    </message>
    <message>
        <source>type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>add one named</source>
        <translation>Neuer Name</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>nothing leads to this state</source>
        <translation>nichts führt zu diesem Zustand</translation>
    </message>
    <message>
        <source>There are no states on the clipboard.</source>
        <translation>Die Zwischenablage enthält keine Zustände.</translation>
    </message>
    <message>
        <source>%1 is missing from %2</source>
        <translation>%1 fehlt bei %2</translation>
    </message>
    <message>
        <source>Into %1</source>
        <translation>In %1 hinein</translation>
    </message>
    <message>
        <source>Out of %1</source>
        <translation>Aus %1 heraus</translation>
    </message>
    <message>
        <source>To a new state</source>
        <translation>Zu einem neuen Zustand</translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>%1 went to %3 at %4 s: %5</source>
        <translation>%1 wechselte bei %4 s zu %3: %5</translation>
    </message>
    <message>
        <source>%1 went from %2 to %3 at %4 s: %5</source>
        <translation>%1 wechselte bei %4 s von %2 zu %3: %5</translation>
    </message>
    <message>
        <source>On entry</source>
        <translation>Beim Eintritt</translation>
    </message>
    <message>
        <source>On exit</source>
        <translation>Beim Austritt</translation>
    </message>
    <message>
        <source>on entry, %1</source>
        <translation>beim Eintritt %1</translation>
    </message>
    <message>
        <source>on exit, %1</source>
        <translation>beim Austritt %1</translation>
    </message>
</context>
<context>
    <name>Images</name>
    <message>
        <source>the map has no area to draw</source>
        <translation>die Karte hat keine Fläche zum Zeichnen</translation>
    </message>
    <message>
        <source>the picture would have more than the limit of 536 million pixels</source>
        <translation>das Bild überschritte die Grenze von 536 Millionen Pixeln</translation>
    </message>
    <message>
        <source>the image cannot be read: %1</source>
        <translation>das Bild lässt sich nicht lesen: %1</translation>
    </message>
    <message>
        <source>the image is larger than the limit of 16,384 pixels a side</source>
        <translation>das Bild überschreitet die Grenze von 16.384 Pixeln pro Seite</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>&quot;%1&quot; is not a valid %2</source>
        <translation>„%1“ ist kein gültiger Wert vom Typ %2</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%n Eintrag</numerusform>
            <numerusform>%n Einträge</numerusform>
        </translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>the comma in &quot;%1&quot; could mark decimals or thousands; use a point, or leave it out</source>
        <translation>das Komma in „%1“ könnte Dezimalstellen oder Tausender abtrennen; verwenden Sie einen Punkt oder lassen Sie es weg</translation>
    </message>
</context>
<context>
    <name>Journal</name>
    <message>
        <source>its history is damaged</source>
        <translation>der Verlauf ist beschädigt</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Wheel Up</source>
        <translation>Mausrad hoch</translation>
    </message>
    <message>
        <source>Wheel Down</source>
        <translation>Mausrad runter</translation>
    </message>
    <message>
        <source>Wheel Left</source>
        <translation>Mausrad links</translation>
    </message>
    <message>
        <source>Wheel Right</source>
        <translation>Mausrad rechts</translation>
    </message>
    <message>
        <source>Mouse %1</source>
        <translation>Maustaste %1</translation>
    </message>
    <message>
        <source>%1 is also used by &quot;%2&quot;</source>
        <translation>%1 wird auch von „%2“ verwendet</translation>
    </message>
    <message>
        <source>%1 takes only single keys</source>
        <translation>%1 erlaubt nur einzelne Tasten</translation>
    </message>
    <message>
        <source>only the preview&apos;s actions take Shift alone</source>
        <translation>nur die Aktionen der Vorschau erlauben Umschalt allein</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a key</source>
        <translation>„%1“ ist keine Taste</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>several layers have the id %1</source>
        <translation>mehrere Ebenen haben die ID %1</translation>
    </message>
    <message>
        <source>several objects have the id %1; links go to the first</source>
        <translation>mehrere Objekte haben die ID %1; Verknüpfungen führen zum ersten</translation>
    </message>
</context>
<context>
    <name>LevelDialogs</name>
    <message>
        <source>Keep at</source>
        <translation>Anker</translation>
    </message>
    <message>
        <source>New Level</source>
        <translation>Neues Level</translation>
    </message>
    <message>
        <source>Top-down</source>
        <translation>Top-down</translation>
    </message>
    <message>
        <source>Platformer</source>
        <translation>Platformer</translation>
    </message>
    <message>
        <source>Orthogonal</source>
        <translation>Orthogonal</translation>
    </message>
    <message>
        <source>Isometric</source>
        <translation>Isometrisch</translation>
    </message>
    <message>
        <source>Staggered</source>
        <translation>Versetzt</translation>
    </message>
    <message>
        <source>Hexagonal</source>
        <translation>Hexagonal</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Tile width</source>
        <translation>Kachelbreite</translation>
    </message>
    <message>
        <source>Tile height</source>
        <translation>Kachelhöhe</translation>
    </message>
    <message>
        <source>&amp;Infinite</source>
        <translation>&amp;Unendlich</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>&amp;Art</translation>
    </message>
    <message>
        <source>Size in tiles</source>
        <translation>Größe in Kacheln</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>Kachelgröße</translation>
    </message>
    <message>
        <source>&amp;Orientation</source>
        <translation>Aus&amp;richtung</translation>
    </message>
    <message>
        <source>An orthogonal level with tiles of 16 × 16 comes with tiles to start with.</source>
        <translation>Ein orthogonales Level mit Kachelgröße 16 × 16 bringt Kacheln für den Anfang mit.</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Resize Level</source>
        <translation>Levelgröße ändern</translation>
    </message>
    <message>
        <source>Move right by</source>
        <translation>Nach rechts um</translation>
    </message>
    <message>
        <source>Move down by</source>
        <translation>Nach unten um</translation>
    </message>
    <message>
        <source>&amp;Delete objects that end up outside</source>
        <translation>Objekte &amp;löschen, die außerhalb landen</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>A level editor in which the characters play while you edit.</source>
        <translation>Ein Level-Editor, in dem die Figuren spielen, während Sie bearbeiten.</translation>
    </message>
    <message>
        <source>Tiled maps to open. With none, those from last time open.</source>
        <translation>Zu öffnende Tiled-Karten. Ohne Angabe werden die vom letzten Mal geöffnet.</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>the picture is now %1 × %2 pixels, which is not what its tileset was made for</source>
        <translation>das Bild hat jetzt %1 × %2 Pixel; dafür wurde sein Tileset nicht angelegt</translation>
    </message>
</context>
<context>
    <name>Palettes</name>
    <message>
        <source>Layer</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Object %1 in %2</source>
        <translation>Objekt %1 in %2</translation>
    </message>
</context>
<context>
    <name>Panels</name>
    <message>
        <source>Open a level to see its layers.</source>
        <translation>Öffnen Sie ein Level, um seine Ebenen zu sehen.</translation>
    </message>
    <message>
        <source>Open a level to pick tiles to paint with.</source>
        <translation>Öffnen Sie ein Level, um Kacheln zum Malen zu wählen.</translation>
    </message>
    <message>
        <source>Open a level to drag characters onto it.</source>
        <translation>Öffnen Sie ein Level, um Figuren hineinzuziehen.</translation>
    </message>
    <message>
        <source>Open a level to watch its characters play it.</source>
        <translation>Öffnen Sie ein Level, um seinen Figuren beim Spielen zuzusehen.</translation>
    </message>
    <message>
        <source>Open a level to edit what is selected in it.</source>
        <translation>Öffnen Sie ein Level, um die Auswahl darin zu bearbeiten.</translation>
    </message>
    <message>
        <source>Open a level to list its objects.</source>
        <translation>Öffnen Sie ein Level, um seine Objekte aufzulisten.</translation>
    </message>
    <message>
        <source>Open a level to see its undo steps.</source>
        <translation>Öffnen Sie ein Level, um seine Bearbeitungsschritte zu sehen.</translation>
    </message>
    <message>
        <source>Open a level to paint terrains.</source>
        <translation>Öffnen Sie ein Level, um Terrains zu malen.</translation>
    </message>
    <message>
        <source>Open a level to see all of it at once.</source>
        <translation>Öffnen Sie ein Level, um es ganz zu überblicken.</translation>
    </message>
    <message>
        <source>Open a level to rewind its run.</source>
        <translation>Öffnen Sie ein Level, um seinen Durchlauf zurückzuspulen.</translation>
    </message>
    <message>
        <source>Open a level to have it checked.</source>
        <translation>Öffnen Sie ein Level, um es prüfen zu lassen.</translation>
    </message>
    <message>
        <source>Open a level to run its playtests.</source>
        <translation>Öffnen Sie ein Level, um seine Spieltests auszuführen.</translation>
    </message>
    <message>
        <source>Open a level to edit how its characters behave.</source>
        <translation>Öffnen Sie ein Level, um das Verhalten seiner Figuren zu bearbeiten.</translation>
    </message>
    <message>
        <source>Open a level to edit its tilesets.</source>
        <translation>Öffnen Sie ein Level, um seine Tilesets zu bearbeiten.</translation>
    </message>
</context>
<context>
    <name>Playtests</name>
    <message>
        <source>there must be between 1 and 100,000 seeds</source>
        <translation>es müssen zwischen 1 und 100.000 Seeds sein</translation>
    </message>
    <message>
        <source>a playtest must &quot;expect&quot; something</source>
        <translation>ein Spieltest muss mit „expect“ etwas erwarten</translation>
    </message>
    <message>
        <source>either the solver plays or there are commands, not both</source>
        <translation>entweder spielt der Solver oder es gibt Befehle, nicht beides</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>not yet at %1 s</source>
        <translation>bei %1 s noch nicht</translation>
    </message>
    <message>
        <source>%1 is stuck at %2 s</source>
        <translation>%1 steckt bei %2 s fest</translation>
    </message>
    <message>
        <source>the solver&apos;s verdict is %1: %2</source>
        <translation>das Urteil des Solvers lautet %1: %2</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>gewinnt</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>verliert</translation>
    </message>
    <message>
        <source>is never seen</source>
        <translation>wird nie gesehen</translation>
    </message>
    <message>
        <source>is never hurt</source>
        <translation>wird nie verletzt</translation>
    </message>
    <message>
        <source>nobody is stuck</source>
        <translation>niemand steckt fest</translation>
    </message>
    <message>
        <source>%1 reaches %2</source>
        <translation>%1 erreicht %2</translation>
    </message>
    <message>
        <source>%1 within %2 s</source>
        <translation>%1 innerhalb von %2 s</translation>
    </message>
    <message>
        <source>it was recorded on a different version of the level</source>
        <translation>die Aufnahme stammt von einer anderen Version des Levels</translation>
    </message>
    <message>
        <source>&quot;seconds&quot; must be more than 0, and no less than any &quot;within&quot;</source>
        <translation>„seconds“ muss größer als 0 und mindestens so groß wie jedes „within“ sein</translation>
    </message>
    <message>
        <source>the level has no character with that id</source>
        <translation>das Level hat keine Figur mit dieser ID</translation>
    </message>
    <message>
        <source>that character has no such state</source>
        <translation>diese Figur hat keinen solchen Zustand</translation>
    </message>
    <message>
        <source>it commands object %1, which is no character</source>
        <translation>ein Befehl gilt Objekt %1, das keine Figur ist</translation>
    </message>
</context>
<context>
    <name>Preloading</name>
    <message>
        <source>Reading the pictures of %1…</source>
        <translation>Bilder von %1 werden gelesen…</translation>
    </message>
</context>
<context>
    <name>ProblemsPanel</name>
    <message numerus="yes">
        <source>%n problem(s). Click one to go to it.</source>
        <translation>
            <numerusform>%n Problem. Ein Klick führt dorthin.</numerusform>
            <numerusform>%n Probleme. Ein Klick führt jeweils dorthin.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReplaceBar</name>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n Kachel</numerusform>
            <numerusform>%n Kacheln</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReplayBar</name>
    <message numerus="yes">
        <source>%n step(s) a second</source>
        <translation>
            <numerusform>%n Schritt pro Sekunde</numerusform>
            <numerusform>%n Schritte pro Sekunde</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Scripts</name>
    <message>
        <source>each line must be one JSON object</source>
        <translation>jede Zeile muss genau ein JSON-Objekt sein</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not take %2</source>
        <translation>„%1“ akzeptiert %2 nicht</translation>
    </message>
    <message>
        <source>there is nothing to undo</source>
        <translation>es gibt nichts rückgängig zu machen</translation>
    </message>
    <message>
        <source>there is nothing to redo</source>
        <translation>es gibt nichts zu wiederholen</translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation>%1 ist keine ganze Zahl</translation>
    </message>
    <message>
        <source>no tileset of the level has the gid %1</source>
        <translation>kein Tileset des Levels hat die GID %1</translation>
    </message>
    <message>
        <source>there is no layer &quot;%1&quot;</source>
        <translation>es gibt keine Ebene „%1“</translation>
    </message>
    <message>
        <source>several layers are called &quot;%1&quot;; give the id of one</source>
        <translation>mehrere Ebenen heißen „%1“; geben Sie die ID einer davon an</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a type of property</source>
        <translation>„%1“ ist kein Eigenschaftstyp</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known command</source>
        <translation>„%1“ ist kein bekannter Befehl</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is null</source>
        <translation>„%1“ ist null</translation>
    </message>
    <message>
        <source>an item must be %1</source>
        <translation>ein Eintrag muss %1 sein</translation>
    </message>
    <message>
        <source>&quot;%2&quot; must be %1</source>
        <translation>„%2“ muss %1 sein</translation>
    </message>
    <message>
        <source>%1 is further out than the limit of 268 million cells</source>
        <translation>%1 liegt jenseits der Grenze von 268 Millionen Zellen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text</source>
        <translation>„%1“ muss Text sein</translation>
    </message>
    <message>
        <source>there is no tileset &quot;%1&quot;</source>
        <translation>es gibt kein Tileset „%1“</translation>
    </message>
    <message>
        <source>several tilesets are called &quot;%1&quot;; give the first gid of one</source>
        <translation>mehrere Tilesets heißen „%1“; geben Sie die erste GID eines davon an</translation>
    </message>
    <message>
        <source>the rows of a stamp must be equally long</source>
        <translation>die Zeilen eines Stempels müssen gleich lang sein</translation>
    </message>
    <message>
        <source>the area has more rows than the limit of 4 million</source>
        <translation>der Bereich überschreitet die Grenze von 4 Millionen Zeilen</translation>
    </message>
    <message>
        <source>no objects are selected</source>
        <translation>es sind keine Objekte ausgewählt</translation>
    </message>
    <message>
        <source>more than one object is selected</source>
        <translation>es ist mehr als ein Objekt ausgewählt</translation>
    </message>
    <message>
        <source>no cells are selected</source>
        <translation>es sind keine Zellen ausgewählt</translation>
    </message>
    <message>
        <source>a macro is one step, so it cannot undo or redo</source>
        <translation>ein Makro ist ein einziger Schritt, daher kann es nichts rückgängig machen oder wiederholen</translation>
    </message>
</context>
<context>
    <name>Simulation</name>
    <message>
        <source>in the state &quot;%1&quot;: %2</source>
        <translation>im Zustand „%1“: %2</translation>
    </message>
    <message>
        <source>another state has the same name</source>
        <translation>ein anderer Zustand hat denselben Namen</translation>
    </message>
    <message>
        <source>the initial state &quot;%1&quot; does not exist</source>
        <translation>der Anfangszustand „%1“ existiert nicht</translation>
    </message>
    <message>
        <source>the state &quot;%1&quot; does not exist</source>
        <translation>der Zustand „%1“ existiert nicht</translation>
    </message>
    <message>
        <source>&quot;%1&quot; belongs to the game, and is skipped here</source>
        <translation>„%1“ gehört zum Spiel und wird hier übersprungen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known action</source>
        <translation>„%1“ ist keine bekannte Aktion</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known condition</source>
        <translation>„%1“ ist keine bekannte Bedingung</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no argument &quot;%2&quot;</source>
        <translation>„%1“ hat kein Argument „%2“</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs %2</source>
        <translation>„%1“ braucht %2</translation>
    </message>
    <message>
        <source>the parameter &quot;%1&quot; is not declared</source>
        <translation>der Parameter „%1“ ist nicht deklariert</translation>
    </message>
    <message>
        <source>%1 needs the type %2, which the parameter &quot;%3&quot; does not have</source>
        <translation>%1 braucht den Typ %2, den der Parameter „%3“ nicht hat</translation>
    </message>
    <message>
        <source>the level spans more cells than the limit of 268 million</source>
        <translation>die Ausdehnung des Levels überschreitet die Grenze von 268 Millionen Zellen</translation>
    </message>
    <message>
        <source>it starts inside a wall, and cannot move</source>
        <translation>es startet in einer Wand und kann sich nicht bewegen</translation>
    </message>
    <message>
        <source>%1 links to object %2, which does not exist</source>
        <translation>%1 verweist auf Objekt %2, das nicht existiert</translation>
    </message>
    <message>
        <source>object %1: %2</source>
        <translation>Objekt %1: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs the component %2</source>
        <translation>„%1“ braucht die Komponente %2</translation>
    </message>
    <message>
        <source>%1 must be player, home, lastKnown, tag:CLASS or a parameter of the type object</source>
        <translation>%1 muss player, home, lastKnown, tag:CLASS oder ein Parameter vom Typ object sein</translation>
    </message>
    <message>
        <source>of another character, only Health and item.NAME can be read</source>
        <translation>von einer anderen Figur lassen sich nur Health und item.NAME lesen</translation>
    </message>
    <message>
        <source>the variable &quot;%1&quot; is not declared</source>
        <translation>die Variable „%1“ ist nicht deklariert</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is not a tileset&apos;s name, a colon and a tile&apos;s id</source>
        <translation>%1 ist „%2“ und besteht damit nicht aus Tileset-Name, Doppelpunkt und Kachel-ID</translation>
    </message>
    <message>
        <source>%1 is not a field of %2</source>
        <translation>%1 ist kein Feld von %2</translation>
    </message>
    <message>
        <source>Route.path must link to a polyline or polygon</source>
        <translation>Route.path muss auf eine Polylinie oder ein Polygon verweisen</translation>
    </message>
    <message>
        <source>%1 needs a value</source>
        <translation>%1 braucht einen Wert</translation>
    </message>
    <message>
        <source>Solid by the property &quot;solid&quot;, in %1</source>
        <translation>Massiv durch die Eigenschaft „solid“, in %1</translation>
    </message>
    <message>
        <source>Solid by the name of the layer %1 or its group</source>
        <translation>Massiv durch den Namen der Ebene %1 oder ihrer Gruppe</translation>
    </message>
    <message>
        <source>Solid by the tile&apos;s property &quot;collides&quot;, in %1</source>
        <translation>Massiv durch die Kacheleigenschaft „collides“, in %1</translation>
    </message>
    <message>
        <source>Solid by the tile&apos;s collision shapes, in %1</source>
        <translation>Massiv durch die Kollisionsformen der Kachel, in %1</translation>
    </message>
    <message>
        <source>Solid by the object&apos;s class, in %1</source>
        <translation>Massiv durch die Klasse des Objekts, in %1</translation>
    </message>
    <message>
        <source>A door, in %1</source>
        <translation>Eine Tür, in %1</translation>
    </message>
    <message>
        <source>%1; only from above</source>
        <translation>%1; nur von oben</translation>
    </message>
    <message>
        <source>object %1</source>
        <translation>Objekt %1</translation>
    </message>
    <message>
        <source>Seen by %2 at %1 s</source>
        <translation>Bei %1 s von %2 gesehen</translation>
    </message>
    <message>
        <source>Hurt by %2 at %1 s</source>
        <translation>Bei %1 s von %2 verletzt</translation>
    </message>
    <message>
        <source>%2 picked up at %1 s</source>
        <translation>%2 bei %1 s aufgehoben</translation>
    </message>
    <message>
        <source>%2 opened at %1 s</source>
        <translation>%2 bei %1 s geöffnet</translation>
    </message>
    <message>
        <source>Spawning stopped at the limit of 10,000 at %1 s</source>
        <translation>Erzeugen bei %1 s an der Grenze von 10.000 beendet</translation>
    </message>
    <message>
        <source>Won in %1 s</source>
        <translation>In %1 s gewonnen</translation>
    </message>
    <message>
        <source>Lost to %2 at %1 s</source>
        <translation>Bei %1 s gegen %2 verloren</translation>
    </message>
    <message>
        <source>Lost at %1 s</source>
        <translation>Bei %1 s verloren</translation>
    </message>
    <message>
        <source>its body is larger than the limit of %1 tiles</source>
        <translation>sein Körper überschreitet die Grenze von %1 Kacheln</translation>
    </message>
    <message>
        <source>the behaviour has no states</source>
        <translation>das Verhalten hat keine Zustände</translation>
    </message>
</context>
<context>
    <name>Solver</name>
    <message>
        <source>the best run found nothing more to go to after %1 s</source>
        <translation>der beste Durchlauf fand nach %1 s kein weiteres Ziel</translation>
    </message>
    <message>
        <source>the best run came within %1 tiles of %2 after %3 s</source>
        <translation>der beste Durchlauf kam nach %3 s bis auf %1 Kacheln an %2 heran</translation>
    </message>
    <message>
        <source>%1 sees the player at the very start</source>
        <translation>%1 sieht den Spieler gleich zu Beginn</translation>
    </message>
    <message>
        <source>the level has no player to steer</source>
        <translation>das Level hat keinen steuerbaren Spieler</translation>
    </message>
    <message>
        <source>won in %1 s</source>
        <translation>in %1 s gewonnen</translation>
    </message>
    <message>
        <source>time ran out; %1</source>
        <translation>die Zeit ist abgelaufen; %1</translation>
    </message>
    <message>
        <source>the moves that were tried do not win, which proves nothing; %1</source>
        <translation>die versuchten Züge gewinnen nicht, was nichts beweist; %1</translation>
    </message>
</context>
<context>
    <name>Staging</name>
    <message>
        <source>Preparing the run of %1…</source>
        <translation>Durchlauf von %1 wird vorbereitet…</translation>
    </message>
</context>
<context>
    <name>Subjects</name>
    <message numerus="yes">
        <source>%n Object(s)</source>
        <translation>
            <numerusform>%n Objekt</numerusform>
            <numerusform>%n Objekte</numerusform>
        </translation>
    </message>
    <message>
        <source>Object %1</source>
        <translation>Objekt %1</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>Kachel %1</translation>
    </message>
    <message numerus="yes">
        <source>%n Tile(s)</source>
        <translation>
            <numerusform>%n Kachel</numerusform>
            <numerusform>%n Kacheln</numerusform>
        </translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>Pick a tile first: click one in Tiles, or right-click one in the level.</source>
        <translation>Wählen Sie zuerst eine Kachel: per Klick unter „Kacheln“ oder per Rechtsklick im Level.</translation>
    </message>
    <message>
        <source>Choose a tile layer to paint on.</source>
        <translation>Wählen Sie eine Kachelebene zum Malen.</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is locked.</source>
        <translation>Die Ebene „%1“ ist gesperrt.</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is hidden.</source>
        <translation>Die Ebene „%1“ ist ausgeblendet.</translation>
    </message>
    <message>
        <source>Cut to a New Layer</source>
        <translation>In neue Ebene ausschneiden</translation>
    </message>
    <message>
        <source>Copy to a New Layer</source>
        <translation>In neue Ebene kopieren</translation>
    </message>
    <message numerus="yes">
        <source>Change %n Layer(s)</source>
        <translation>
            <numerusform>%n Ebene ändern</numerusform>
            <numerusform>%n Ebenen ändern</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to paste</source>
        <translation>Zum Einfügen klicken</translation>
    </message>
    <message>
        <source>&quot;%1&quot; draws its objects from the top down. Set its draw order to &quot;index&quot; to order them by hand.</source>
        <translation>„%1“ zeichnet die Objekte von oben nach unten. Setzen Sie die Zeichenreihenfolge auf „index“, um sie von Hand zu ordnen.</translation>
    </message>
    <message>
        <source>Make %1 Solid</source>
        <translation>%1 massiv machen</translation>
    </message>
    <message>
        <source>Make %1 Passable</source>
        <translation>%1 passierbar machen</translation>
    </message>
    <message>
        <source>Drag over the terrain&apos;s block of tiles in Tiles first.</source>
        <translation>Ziehen Sie zuerst unter „Kacheln“ über den Kachelblock des Terrains.</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1 tiles</source>
        <translation>%1 Kacheln</translation>
    </message>
    <message>
        <source>Select the character that is to walk the route first.</source>
        <translation>Wählen Sie zuerst die Figur aus, die die Route gehen soll.</translation>
    </message>
    <message>
        <source>%1 cannot walk a route without a Mover.</source>
        <translation>%1 kann ohne Mover keine Route gehen.</translation>
    </message>
    <message>
        <source>Draw Route for %1</source>
        <translation>Route für %1 zeichnen</translation>
    </message>
    <message>
        <source>Pick a prefab first: click one in Prefabs.</source>
        <translation>Wählen Sie zuerst ein Prefab: per Klick unter „Prefabs“.</translation>
    </message>
    <message>
        <source>Pick a tile first: click one in Tiles.</source>
        <translation>Wählen Sie zuerst eine Kachel: per Klick unter „Kacheln“.</translation>
    </message>
    <message>
        <source>Select two points next to each other first.</source>
        <translation>Wählen Sie zuerst zwei benachbarte Punkte aus.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Only a polyline has ends to go on from.</source>
        <translation>Nur eine Polylinie hat Enden zum Fortsetzen.</translation>
    </message>
    <message>
        <source>There is no object here to link to.</source>
        <translation>Hier ist kein Objekt zum Verknüpfen.</translation>
    </message>
    <message>
        <source>Pick a terrain first: click one in Terrain, or right-click one in the level.</source>
        <translation>Wählen Sie zuerst ein Terrain: per Klick unter „Terrain“ oder per Rechtsklick im Level.</translation>
    </message>
    <message>
        <source>There is no terrain here to pick.</source>
        <translation>Hier ist kein Terrain zum Aufnehmen.</translation>
    </message>
    <message>
        <source>Shift: add. Ctrl: subtract. Drag the selection to move all that is in it; with Alt, only the chosen layers; then Ctrl: copy.</source>
        <translation>Umschalt: hinzufügen. Strg: abziehen. Auswahl ziehen: ganzen Inhalt verschieben; mit Alt nur die gewählten Ebenen; dann Strg: kopieren.</translation>
    </message>
    <message>
        <source>Drag to draw. Shift: equal sides. Alt: from the centre. Ctrl: snap to the grid.</source>
        <translation>Ziehen: zeichnen. Umschalt: gleiche Seiten. Alt: von der Mitte. Strg: am Raster einrasten.</translation>
    </message>
    <message>
        <source>Click to place. Ctrl: switch snapping. Right-click: back to Select.</source>
        <translation>Klick: platzieren. Strg: Einrasten umschalten. Rechtsklick: zurück zur Auswahl.</translation>
    </message>
    <message>
        <source>Drag to paint. Shift: line. Ctrl+Shift: ellipse. Right-drag: pick tiles; with Shift, cut them; with Ctrl, go to their layer.</source>
        <translation>Ziehen: malen. Umschalt: Linie. Strg+Umschalt: Ellipse. Rechtsziehen: Kacheln aufnehmen; mit Umschalt ausschneiden; mit Strg zu ihrer Ebene.</translation>
    </message>
    <message>
        <source>Drag to paint terrain. Ctrl: whole tiles. Shift: line. Alt: symmetry. Right-click: pick a terrain.</source>
        <translation>Ziehen: Terrain malen. Strg: ganze Kacheln. Umschalt: Linie. Alt: Symmetrie. Rechtsklick: Terrain aufnehmen.</translation>
    </message>
    <message>
        <source>Click to fill an area. Shift: fill the selection. Right-click: pick tiles.</source>
        <translation>Klick: Bereich füllen. Umschalt: Auswahl füllen. Rechtsklick: Kacheln aufnehmen.</translation>
    </message>
    <message>
        <source>Drag to fill a shape. Shift: equal sides. Alt: from the centre. Ctrl: only its edge. Right-click: pick tiles.</source>
        <translation>Ziehen: Form füllen. Umschalt: gleiche Seiten. Alt: von der Mitte. Strg: nur Umriss. Rechtsklick: Kacheln aufnehmen.</translation>
    </message>
    <message>
        <source>Drag to erase. Right-drag: a rectangle. Shift: on all layers.</source>
        <translation>Ziehen: radieren. Rechtsziehen: Rechteck. Umschalt: auf allen Ebenen.</translation>
    </message>
    <message>
        <source>Shift: add. Alt+click: the one below. Click again: rotate. While dragging, Ctrl: snap, or keep the shape; Shift: from the centre.</source>
        <translation>Umschalt: hinzufügen. Alt+Klick: Objekt darunter. Erneuter Klick: drehen. Beim Ziehen Strg: einrasten oder Form wahren; Umschalt: von der Mitte.</translation>
    </message>
    <message>
        <source>Drag points or sides. Double-click a side: add a point. Shift: select more. Ctrl: snap. Right-click: more.</source>
        <translation>Punkte oder Seiten ziehen. Doppelklick auf Seite: neuer Punkt. Umschalt: mehr auswählen. Strg: einrasten. Rechtsklick: mehr.</translation>
    </message>
    <message>
        <source>Click the object to link to. Right-click: never mind.</source>
        <translation>Zu verknüpfendes Objekt anklicken. Rechtsklick: abbrechen.</translation>
    </message>
    <message>
        <source>Drag to offset the chosen layers. Ctrl: by whole tiles.</source>
        <translation>Ziehen: gewählte Ebenen versetzen. Strg: um ganze Kacheln.</translation>
    </message>
    <message>
        <source>The history is playing, so the level cannot be edited. %1: leave.</source>
        <translation>Der Verlauf wird abgespielt, daher lässt sich das Level nicht bearbeiten. %1: verlassen.</translation>
    </message>
    <message>
        <source>Click the points. Click the first to close; %1 or right-click ends a line. %2: one back. Ctrl: snap.</source>
        <translation>Punkte klicken. Klick auf den ersten schließt; %1 oder Rechtsklick beendet eine Linie. %2: einen zurück. Strg: einrasten.</translation>
    </message>
    <message>
        <source>Click where it walks. Click the start for a round; %1 or right-click ends a line. %2: one back.</source>
        <translation>Wegpunkte klicken. Klick auf den Start ergibt eine Runde; %1 oder Rechtsklick beendet eine Linie. %2: einen zurück.</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>the nearest %1</source>
        <translation>nächstes %1-Objekt</translation>
    </message>
    <message>
        <source>the player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>home</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>the last known place</source>
        <translation>letzte bekannte Position</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>not (%1)</source>
        <translation>nicht (%1)</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>(%1)</translation>
    </message>
    <message>
        <source>(%1) for %2 s</source>
        <translation>(%1) seit %2 s</translation>
    </message>
    <message>
        <source>%1 for %2 s</source>
        <translation>%1 seit %2 s</translation>
    </message>
    <message>
        <source>player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>only the game knows %1</source>
        <translation>nur das Spiel kennt %1</translation>
    </message>
    <message>
        <source>%1, for %2 of %3 s</source>
        <translation>%1, seit %2 von %3 s</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>turn</source>
        <translation>sich drehen</translation>
    </message>
    <message>
        <source>Faces a target or a direction.</source>
        <translation>Wendet sich einem Ziel oder einer Richtung zu.</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>look around %1° in %2 s</source>
        <translation>sich in %2 s um %1° umsehen</translation>
    </message>
    <message>
        <source>Sweeps from side to side, or with 360 all round.</source>
        <translation>Schwenkt hin und her, bei 360 rundum.</translation>
    </message>
    <message>
        <source>height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>Weite</translation>
    </message>
    <message>
        <source>jump</source>
        <translation>springen</translation>
    </message>
    <message>
        <source>A height of 0 is a full jump. It is done on landing.</source>
        <translation>Höhe 0 ist ein voller Sprung. Mit der Landung fertig.</translation>
    </message>
    <message>
        <source>dash</source>
        <translation>sprinten</translation>
    </message>
    <message>
        <source>Bursts forward.</source>
        <translation>Schnellt nach vorn.</translation>
    </message>
    <message>
        <source>attack</source>
        <translation>angreifen</translation>
    </message>
    <message>
        <source>Uses its weapon.</source>
        <translation>Setzt die Waffe ein.</translation>
    </message>
    <message>
        <source>shoot</source>
        <translation>schießen</translation>
    </message>
    <message>
        <source>Fires a projectile.</source>
        <translation>Feuert ein Geschoss ab.</translation>
    </message>
    <message>
        <source>use the special attack</source>
        <translation>Spezialangriff einsetzen</translation>
    </message>
    <message>
        <source>Swings all round, or fires a fan of three.</source>
        <translation>Schlägt rundum oder feuert drei Schüsse im Fächer.</translation>
    </message>
    <message>
        <source>swap weapons</source>
        <translation>Waffe wechseln</translation>
    </message>
    <message>
        <source>Takes its next weapon.</source>
        <translation>Nimmt die nächste Waffe.</translation>
    </message>
    <message>
        <source>interact</source>
        <translation>interagieren</translation>
    </message>
    <message>
        <source>Works a trigger that it touches.</source>
        <translation>Betätigt einen berührten Auslöser.</translation>
    </message>
    <message>
        <source>there is no %1</source>
        <translation>%1 ist nicht vorhanden</translation>
    </message>
    <message>
        <source>%1 is %2, wanted %3 %4</source>
        <translation>%1 ist %2, verlangt: %3 %4</translation>
    </message>
    <message>
        <source>%1 of %2 s have passed</source>
        <translation>%1 von %2 s sind vergangen</translation>
    </message>
    <message>
        <source>after %1 s</source>
        <translation>nach %1 s</translation>
    </message>
    <message>
        <source>A timer that starts with the state.</source>
        <translation>Ein Timer, der mit dem Zustand startet.</translation>
    </message>
    <message>
        <source>before %1 s</source>
        <translation>vor Ablauf von %1 s</translation>
    </message>
    <message>
        <source>is done</source>
        <translation>ist fertig</translation>
    </message>
    <message>
        <source>It has arrived, or its other actions have finished.</source>
        <translation>Es ist angekommen, oder seine anderen Aktionen sind beendet.</translation>
    </message>
    <message>
        <source>is not done</source>
        <translation>ist nicht fertig</translation>
    </message>
    <message>
        <source>per second</source>
        <translation>pro Sekunde</translation>
    </message>
    <message>
        <source>by chance, %1 a second</source>
        <translation>zufällig, %1 pro Sekunde</translation>
    </message>
    <message>
        <source>At random, that often.</source>
        <translation>Zufällig, mit dieser Häufigkeit.</translation>
    </message>
    <message>
        <source>no luck, at %1 a second</source>
        <translation>kein Glück, bei %1 pro Sekunde</translation>
    </message>
    <message>
        <source>variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>is</source>
        <translation>ist</translation>
    </message>
    <message>
        <source>value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>%1 %2 %3</source>
        <translation>%1 %2 %3</translation>
    </message>
    <message>
        <source>Compares a variable, Health or the count of an item.</source>
        <translation>Vergleicht eine Variable, Health oder die Anzahl eines Gegenstands.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>all of these</source>
        <translation>alle davon</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>any of these</source>
        <translation>eine davon</translation>
    </message>
    <message>
        <source>none of these</source>
        <translation>keine davon</translation>
    </message>
    <message>
        <source>its sight is off</source>
        <translation>die Sicht ist ausgeschaltet</translation>
    </message>
    <message>
        <source>%1 is in sight, %2 tiles away</source>
        <translation>%1 ist in Sicht, %2 Kacheln entfernt</translation>
    </message>
    <message>
        <source>%1 is %2 tiles away, range %3</source>
        <translation>%1 ist %2 Kacheln entfernt, Reichweite %3</translation>
    </message>
    <message>
        <source>%1 is %2° to the side, cone ±%3°</source>
        <translation>%1 ist %2° seitlich, Kegel ±%3°</translation>
    </message>
    <message>
        <source>%1 is behind a wall</source>
        <translation>%1 ist hinter einer Wand</translation>
    </message>
    <message>
        <source>%1 is %2 tiles away</source>
        <translation>%1 ist %2 Kacheln entfernt</translation>
    </message>
    <message>
        <source>%1, limit %2</source>
        <translation>%1, Grenze %2</translation>
    </message>
    <message>
        <source>touches %1</source>
        <translation>berührt %1</translation>
    </message>
    <message>
        <source>sees %1</source>
        <translation>sieht %1</translation>
    </message>
    <message>
        <source>It is in the sight cone, with no wall between.</source>
        <translation>Das Ziel ist im Sichtkegel, ohne Wand dazwischen.</translation>
    </message>
    <message>
        <source>does not see %1</source>
        <translation>sieht %1 nicht</translation>
    </message>
    <message>
        <source>within</source>
        <translation>Umkreis</translation>
    </message>
    <message>
        <source>is within %2 tiles of %1</source>
        <translation>%1 höchstens %2 Kacheln entfernt</translation>
    </message>
    <message>
        <source>How near or far it is, through walls too.</source>
        <translation>Wie nah oder fern das Ziel ist, auch durch Wände.</translation>
    </message>
    <message>
        <source>is over %2 tiles from %1</source>
        <translation>%1 über %2 Kacheln entfernt</translation>
    </message>
    <message>
        <source>on top</source>
        <translation>von oben</translation>
    </message>
    <message>
        <source>Their bodies meet.</source>
        <translation>Ihre Körper berühren sich.</translation>
    </message>
    <message>
        <source>does not touch %1</source>
        <translation>berührt %1 nicht</translation>
    </message>
    <message>
        <source>signal</source>
        <translation>Signal</translation>
    </message>
    <message>
        <source>hears “%1”</source>
        <translation>hört „%1“</translation>
    </message>
    <message>
        <source>A signal has reached it.</source>
        <translation>Ein Signal hat es erreicht.</translation>
    </message>
    <message>
        <source>does not hear “%1”</source>
        <translation>hört „%1“ nicht</translation>
    </message>
    <message>
        <source>is hurt</source>
        <translation>wird verletzt</translation>
    </message>
    <message>
        <source>It was hit in the last tick.</source>
        <translation>Es wurde im letzten Tick getroffen.</translation>
    </message>
    <message>
        <source>is not hurt</source>
        <translation>wird nicht verletzt</translation>
    </message>
    <message>
        <source>is stuck</source>
        <translation>steckt fest</translation>
    </message>
    <message>
        <source>It has got nowhere for half a second.</source>
        <translation>Es kommt seit einer halben Sekunde nicht voran.</translation>
    </message>
    <message>
        <source>is not stuck</source>
        <translation>steckt nicht fest</translation>
    </message>
    <message>
        <source>has a wall ahead</source>
        <translation>hat eine Wand vor sich</translation>
    </message>
    <message>
        <source>Something solid blocks its way.</source>
        <translation>Etwas Massives versperrt den Weg.</translation>
    </message>
    <message>
        <source>has no wall ahead</source>
        <translation>hat keine Wand vor sich</translation>
    </message>
    <message>
        <source>has a drop ahead</source>
        <translation>hat einen Abgrund vor sich</translation>
    </message>
    <message>
        <source>The ground ends at a ledge.</source>
        <translation>Der Boden endet an einer Kante.</translation>
    </message>
    <message>
        <source>has no drop ahead</source>
        <translation>hat keinen Abgrund vor sich</translation>
    </message>
    <message>
        <source>is on the ground</source>
        <translation>ist am Boden</translation>
    </message>
    <message>
        <source>It has landed.</source>
        <translation>Es ist gelandet.</translation>
    </message>
    <message>
        <source>is in the air</source>
        <translation>ist in der Luft</translation>
    </message>
    <message>
        <source>which</source>
        <translation>was</translation>
    </message>
    <message>
        <source>has its %1 ready</source>
        <translation>hat %1 bereit</translation>
    </message>
    <message>
        <source>The cooldown is over.</source>
        <translation>Die Abklingzeit ist vorbei.</translation>
    </message>
    <message>
        <source>waits for its %1</source>
        <translation>wartet auf %1</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>fest</translation>
    </message>
    <message>
        <source>go to %1</source>
        <translation>%1 ansteuern</translation>
    </message>
    <message>
        <source>Chases, or returns. It finds a way, and is done on arriving.</source>
        <translation>Verfolgt oder kehrt zurück. Sucht einen Weg und ist bei Ankunft fertig.</translation>
    </message>
    <message>
        <source>follow the route</source>
        <translation>der Route folgen</translation>
    </message>
    <message>
        <source>Patrols, going on where it left off.</source>
        <translation>Patrouilliert und macht weiter, wo es aufgehört hat.</translation>
    </message>
    <message>
        <source>radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>wander within %1 tiles</source>
        <translation>im Umkreis von %1 Kacheln streifen</translation>
    </message>
    <message>
        <source>Walks between random places around home.</source>
        <translation>Geht zwischen zufälligen Orten rund um die Basis umher.</translation>
    </message>
    <message>
        <source>flee from %1</source>
        <translation>%1 meiden</translation>
    </message>
    <message>
        <source>Runs away.</source>
        <translation>Läuft davon.</translation>
    </message>
    <message>
        <source>walk %1</source>
        <translation>%1 gehen</translation>
    </message>
    <message>
        <source>Moves in a straight line.</source>
        <translation>Bewegt sich geradeaus.</translation>
    </message>
    <message>
        <source>stand still</source>
        <translation>stillstehen</translation>
    </message>
    <message>
        <source>Stops, and waits.</source>
        <translation>Hält an und wartet.</translation>
    </message>
    <message>
        <source>to</source>
        <translation>zu</translation>
    </message>
    <message>
        <source>name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>send “%1”</source>
        <translation>„%1“ senden</translation>
    </message>
    <message>
        <source>A signal, such as an alarm. “win” and “lose” end the run.</source>
        <translation>Ein Signal, etwa ein Alarm. „win“ und „lose“ beenden den Durchlauf.</translation>
    </message>
    <message>
        <source>spawn</source>
        <translation>erzeugen</translation>
    </message>
    <message>
        <source>Makes what its Spawner makes.</source>
        <translation>Erzeugt, was sein Spawner erzeugt.</translation>
    </message>
    <message>
        <source>add</source>
        <translation>plus</translation>
    </message>
    <message>
        <source>set %1</source>
        <translation>%1 setzen</translation>
    </message>
    <message>
        <source>Gives a variable a value, or counts with it.</source>
        <translation>Gibt einer Variablen einen Wert oder zählt mit ihr.</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Shows a speech bubble.</source>
        <translation>Zeigt eine Sprechblase.</translation>
    </message>
    <message>
        <source>disappear</source>
        <translation>verschwinden</translation>
    </message>
    <message>
        <source>Dies, or is removed from the world.</source>
        <translation>Stirbt oder wird aus der Welt entfernt.</translation>
    </message>
    <message>
        <source>towards</source>
        <translation>in Richtung</translation>
    </message>
    <message>
        <source>of</source>
        <translation>von</translation>
    </message>
    <message>
        <source>say “%1” for %2 s</source>
        <translation>%2 s lang „%1“ sagen</translation>
    </message>
    <message>
        <source>seconds held</source>
        <translation>Sekunden erfüllt</translation>
    </message>
</context>
<context>
    <name>rehearsal::Actions</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>rehearsal::AnimationPage</name>
    <message>
        <source>Time of the selected frames</source>
        <translation>Dauer der ausgewählten Frames</translation>
    </message>
    <message>
        <source>While this is down, tiles that you pick are added as frames</source>
        <translation>Solange dies aktiv ist, werden gewählte Kacheln als Frames hinzugefügt</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Remove the selected frames, or all</source>
        <translation>Ausgewählte oder alle Frames entfernen</translation>
    </message>
    <message>
        <source>Drag over the frames to animate the first of them.</source>
        <translation>Ziehen Sie über die Frames, um den ersten davon zu animieren.</translation>
    </message>
</context>
<context>
    <name>rehearsal::AppearancePage</name>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>A new language is used from the next start. The translations were made by a language model.</source>
        <translation>Eine neue Sprache gilt ab dem nächsten Start. Die Übersetzungen stammen von einem Sprachmodell.</translation>
    </message>
</context>
<context>
    <name>rehearsal::BehaviorPanel</name>
    <message>
        <source>Select a character to see its behaviour.</source>
        <translation>Wählen Sie eine Figur aus, um ihr Verhalten zu sehen.</translation>
    </message>
    <message>
        <source>has no behaviour.</source>
        <translation>hat kein Verhalten.</translation>
    </message>
    <message numerus="yes">
        <source>runs “%1”, which %n characters share</source>
        <translation>
            <numerusform>nutzt „%1“ (%n Figur)</numerusform>
            <numerusform>nutzt „%1“ (%n Figuren)</numerusform>
        </translation>
    </message>
    <message>
        <source>runs “%1”</source>
        <translation>führt „%1“ aus</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>Send a signal</source>
        <translation>Signal senden</translation>
    </message>
    <message>
        <source>Send the signal “%1”</source>
        <translation>Signal „%1“ senden</translation>
    </message>
</context>
<context>
    <name>rehearsal::CanvasView</name>
    <message>
        <source>Canvas</source>
        <translation>Arbeitsfläche</translation>
    </message>
</context>
<context>
    <name>rehearsal::CollisionPage</name>
    <message>
        <source>Pick a tile to draw its collision shapes.</source>
        <translation>Wählen Sie eine Kachel, um ihre Kollisionsformen zu zeichnen.</translation>
    </message>
</context>
<context>
    <name>rehearsal::DetailsForm</name>
    <message>
        <source>Combine it with another condition</source>
        <translation>Mit einer weiteren Bedingung kombinieren</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
</context>
<context>
    <name>rehearsal::Document</name>
    <message>
        <source>Opening %1…</source>
        <translation>%1 wird geöffnet…</translation>
    </message>
</context>
<context>
    <name>rehearsal::DocumentTabs</name>
    <message>
        <source>Start page</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>%1 •</source>
        <translation>%1 •</translation>
    </message>
    <message>
        <source>Saving asks where to put it.</source>
        <translation>Beim Speichern wird nach dem Ort gefragt.</translation>
    </message>
</context>
<context>
    <name>rehearsal::FileWatcher</name>
    <message>
        <source>%1 was not reloaded, and stays as it is here: %2</source>
        <translation>%1 wurde nicht neu geladen und bleibt hier unverändert: %2</translation>
    </message>
    <message>
        <source>%1 has changed both here and on the disk. Whichever you choose, Undo gives the other.</source>
        <translation>%1 wurde hier und extern geändert. „Rückgängig“ holt die andere Version.</translation>
    </message>
    <message>
        <source>Show Differences…</source>
        <translation>Unterschiede…</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>Take the Disk&apos;s</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Comparing %1 with the disk…</source>
        <translation>%1 wird mit dem Datenträger verglichen…</translation>
    </message>
</context>
<context>
    <name>rehearsal::GraphView</name>
    <message>
        <source>Behaviour graph</source>
        <translation>Verhaltensgraph</translation>
    </message>
    <message>
        <source>Double-click: add a state. Drag from its edge: add a transition. Drag it onto another: nest it.</source>
        <translation>Doppelklick: neuer Zustand. Von seinem Rand ziehen: neuer Übergang. Auf einen anderen ziehen: verschachteln.</translation>
    </message>
    <message>
        <source>Drag from here to add a transition</source>
        <translation>Von hier ziehen, um einen Übergang hinzuzufügen</translation>
    </message>
    <message>
        <source>Double-click to add a state.</source>
        <translation>Ein Doppelklick fügt einen Zustand hinzu.</translation>
    </message>
</context>
<context>
    <name>rehearsal::HistoryPanel</name>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>Wie geöffnet</translation>
    </message>
</context>
<context>
    <name>rehearsal::InspectorForm</name>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>%1 is not set here: it is the default, or comes from the prefab, tile or class</source>
        <translation>%1 ist hier nicht gesetzt: Es gilt der Standard oder der Wert aus Prefab, Kachel oder Klasse</translation>
    </message>
    <message>
        <source>%1 is set here, in place of what the prefab has</source>
        <translation>%1 ist hier gesetzt und ersetzt den Wert des Prefabs</translation>
    </message>
    <message>
        <source>Add an item to %1</source>
        <translation>Eintrag zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>Apply %1 to the prefab</source>
        <translation>%1 auf das Prefab anwenden</translation>
    </message>
    <message>
        <source>Reset %1 to what the prefab has</source>
        <translation>%1 auf den Wert des Prefabs zurücksetzen</translation>
    </message>
</context>
<context>
    <name>rehearsal::InspectorPanel</name>
    <message>
        <source>Component</source>
        <translation>Komponente</translation>
    </message>
    <message>
        <source>Add Component</source>
        <translation>Komponente hinzufügen</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>Prefab</translation>
    </message>
    <message>
        <source>New property</source>
        <translation>Neue Eigenschaft</translation>
    </message>
    <message>
        <source>Type of the new property</source>
        <translation>Typ der neuen Eigenschaft</translation>
    </message>
    <message>
        <source>Add the property</source>
        <translation>Eigenschaft hinzufügen</translation>
    </message>
    <message>
        <source>Nothing to show</source>
        <translation>Nichts anzuzeigen</translation>
    </message>
    <message>
        <source>%1 (object %2)</source>
        <translation>%1 (Objekt %2)</translation>
    </message>
    <message>
        <source>%1 (layer)</source>
        <translation>%1 (Ebene)</translation>
    </message>
    <message>
        <source>%1 (tileset)</source>
        <translation>%1 (Tileset)</translation>
    </message>
</context>
<context>
    <name>rehearsal::Journal</name>
    <message>
        <source>Changes cannot be kept safe from a crash, so save often. %1</source>
        <translation>Änderungen lassen sich nicht gegen einen Absturz sichern, speichern Sie also oft. %1</translation>
    </message>
</context>
<context>
    <name>rehearsal::JournalShelf</name>
    <message>
        <source>Unsaved changes were recovered. You can go on, save, or undo them.</source>
        <translation>Ungespeicherte Änderungen wurden wiederhergestellt. Sie können weiterarbeiten, speichern oder sie rückgängig machen.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>%1 (recovered)</source>
        <translation>%1 (wiederhergestellt)</translation>
    </message>
    <message>
        <source>Delete that work for good?</source>
        <translation>Diese Arbeit endgültig löschen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>No, Keep That Work</source>
        <translation>Nein, Arbeit behalten</translation>
    </message>
    <message>
        <source>There is unsaved work from %1 on another version of this level.</source>
        <translation>Es gibt ungespeicherte Arbeit (%1) an einer anderen Version dieses Levels.</translation>
    </message>
    <message>
        <source>Open as a Copy</source>
        <translation>Als Kopie öffnen</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>Verlauf wird gelesen…</translation>
    </message>
</context>
<context>
    <name>rehearsal::LaneView</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Click to see why it went to %1</source>
        <translation>Ein Klick zeigt den Grund für den Wechsel zu %1</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Each character in the level gets a lane here.</source>
        <translation>Jede Figur im Level erhält hier eine Zeile.</translation>
    </message>
</context>
<context>
    <name>rehearsal::LayerTree</name>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
</context>
<context>
    <name>rehearsal::LayersPanel</name>
    <message>
        <source>New Layer</source>
        <translation>Neue Ebene</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Einblenden</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Entsperren</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Solid; click to let characters through</source>
        <translation>Massiv; klicken, um Figuren durchzulassen</translation>
    </message>
    <message>
        <source>Mark as solid</source>
        <translation>Als massiv markieren</translation>
    </message>
</context>
<context>
    <name>rehearsal::MacrosPage</name>
    <message>
        <source>Macros</source>
        <translation>Makros</translation>
    </message>
    <message>
        <source>Set Shortcut</source>
        <translation>Kürzel festlegen</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Record one from the Macros menu. Each is an edit script, which rehearsal-cli apply also runs.</source>
        <translation>Nehmen Sie eines über das Menü „Makros“ auf. Jedes ist ein Bearbeitungsskript, das auch rehearsal-cli apply ausführt.</translation>
    </message>
    <message>
        <source>The macro stays as it was.</source>
        <translation>Das Makro bleibt unverändert.</translation>
    </message>
    <message>
        <source>Rename Macro</source>
        <translation>Makro umbenennen</translation>
    </message>
    <message>
        <source>Import Macros</source>
        <translation>Makros importieren</translation>
    </message>
    <message>
        <source>Edit scripts (*.jsonl);;All files (*)</source>
        <translation>Bearbeitungsskripte (*.jsonl);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Export Macro</source>
        <translation>Makro exportieren</translation>
    </message>
    <message>
        <source>Edit scripts (*.jsonl)</source>
        <translation>Bearbeitungsskripte (*.jsonl)</translation>
    </message>
</context>
<context>
    <name>rehearsal::MainWindow</name>
    <message>
        <source>Your shortcuts could not be stored. %1</source>
        <translation>Ihre Tastenkürzel konnten nicht gespeichert werden. %1</translation>
    </message>
    <message>
        <source>Your shortcuts cannot be read, and changes to them are not stored. %1</source>
        <translation>Ihre Tastenkürzel lassen sich nicht lesen, und Änderungen daran werden nicht gespeichert. %1</translation>
    </message>
    <message>
        <source>Set the File Aside</source>
        <translation>Datei beiseitelegen</translation>
    </message>
</context>
<context>
    <name>rehearsal::MinimapPanel</name>
    <message>
        <source>Minimap</source>
        <translation>Minikarte</translation>
    </message>
</context>
<context>
    <name>rehearsal::MissingFilesBar</name>
    <message>
        <source>Locate…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>Keep Every Cell&apos;s Picture</source>
        <translation>Bild jeder Zelle behalten</translation>
    </message>
    <message>
        <source>%1 (and %2 more)</source>
        <translation>%1 (und %2 weitere)</translation>
    </message>
</context>
<context>
    <name>rehearsal::NoticeStrip</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>rehearsal::ObjectsPanel</name>
    <message>
        <source>On the layer %1</source>
        <translation>Auf der Ebene %1</translation>
    </message>
    <message>
        <source>Search; Enter selects all found</source>
        <translation>Suchen; Enter wählt alle Treffer aus</translation>
    </message>
    <message>
        <source>Search the objects</source>
        <translation>Objekte durchsuchen</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
</context>
<context>
    <name>rehearsal::OfferPicker</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Nothing matches. Try fewer words.</source>
        <translation>Kein Treffer. Versuchen Sie weniger Wörter.</translation>
    </message>
</context>
<context>
    <name>rehearsal::PictureWatcher</name>
    <message>
        <source>Every cell has kept its picture.</source>
        <translation>Jede Zelle hat ihr Bild behalten.</translation>
    </message>
</context>
<context>
    <name>rehearsal::PlaytestDialog</name>
    <message>
        <source>Let the solver play</source>
        <translation>Solver spielen lassen</translation>
    </message>
    <message>
        <source>Let the solver play, in a copy of this playtest</source>
        <translation>Solver in einer Kopie dieses Spieltests spielen lassen</translation>
    </message>
    <message>
        <source>Number of seeds</source>
        <translation>Anzahl der Seeds</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>Innerhalb von</translation>
    </message>
    <message>
        <source>Playtest %1</source>
        <translation>Spieltest %1</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Longest run</source>
        <translation>Höchstdauer</translation>
    </message>
    <message>
        <source>Expect</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>Expectation</source>
        <translation>Erwartung</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Gewinnt</translation>
    </message>
    <message>
        <source>Loses</source>
        <translation>Verliert</translation>
    </message>
    <message>
        <source>Is never seen</source>
        <translation>Wird nie gesehen</translation>
    </message>
    <message>
        <source>Is never hurt</source>
        <translation>Wird nie verletzt</translation>
    </message>
    <message>
        <source>Nobody is stuck</source>
        <translation>Niemand steckt fest</translation>
    </message>
    <message>
        <source>Reaches a state</source>
        <translation>Erreicht einen Zustand</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Figur</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>at any time</source>
        <translation>irgendwann</translation>
    </message>
    <message>
        <source>within </source>
        <translation>binnen </translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>rehearsal::PlaytestsPanel</name>
    <message>
        <source>Playtest</source>
        <translation>Spieltest</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Time in a run, of all characters</source>
        <translation>Zeit je Durchlauf, über alle Figuren</translation>
    </message>
    <message>
        <source>Heatmap</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>No heatmap</source>
        <translation>Keine Heatmap</translation>
    </message>
    <message>
        <source>Where they go</source>
        <translation>Wohin sie gehen</translation>
    </message>
    <message>
        <source>Where they see</source>
        <translation>Wohin sie sehen</translation>
    </message>
    <message>
        <source>Where they die</source>
        <translation>Wo sie sterben</translation>
    </message>
    <message>
        <source>Where they get stuck</source>
        <translation>Wo sie feststecken</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>%1 of %2 passed; %3% won</source>
        <translation>%1 von %2 bestanden; %3 % gewonnen</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Seed %1</translation>
    </message>
    <message>
        <source>Running: %1 of %2 done.</source>
        <translation>Läuft: %1 von %2 fertig.</translation>
    </message>
    <message>
        <source>Play, then save the run as a playtest.</source>
        <translation>Spielen Sie und speichern Sie den Durchlauf als Spieltest.</translation>
    </message>
    <message>
        <source>They have not been run yet.</source>
        <translation>Sie wurden noch nicht ausgeführt.</translation>
    </message>
    <message>
        <source>The level has changed since they ran.</source>
        <translation>Das Level wurde seit der Ausführung geändert.</translation>
    </message>
    <message>
        <source>All passed.</source>
        <translation>Alle bestanden.</translation>
    </message>
    <message>
        <source>Click a failure to go to its moment.</source>
        <translation>Ein Klick auf einen Fehlschlag führt zu dessen Zeitpunkt.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 s, %2%</source>
        <translation>%1 s, %2 %</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>seldom</source>
        <translation>selten</translation>
    </message>
    <message>
        <source>often</source>
        <translation>oft</translation>
    </message>
</context>
<context>
    <name>rehearsal::PrefabsPanel</name>
    <message>
        <source>Prefabs</source>
        <translation>Prefabs</translation>
    </message>
    <message>
        <source>%1: drag it onto the level, or click here and then there</source>
        <translation>%1: ins Level ziehen oder erst hier, dann dort klicken</translation>
    </message>
</context>
<context>
    <name>rehearsal::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Macros</source>
        <translation>Makros</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Darstellung</translation>
    </message>
</context>
<context>
    <name>rehearsal::PreviewPanel</name>
    <message>
        <source>What to show</source>
        <translation>Anzeigeoptionen</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>%1 (and %2 more)</source>
        <translation>%1 (und %2 weitere)</translation>
    </message>
    <message>
        <source>Replaying; %1 takes over. %2</source>
        <translation>Wiedergabe; mit %1 übernehmen. %2</translation>
    </message>
    <message>
        <source>%1. %2 takes back a move.</source>
        <translation>%1. %2 nimmt einen Zug zurück.</translation>
    </message>
    <message>
        <source>Drag in a Wanderer to see it walk.</source>
        <translation>Ziehen Sie einen Wanderer hinein, um ihn laufen zu sehen.</translation>
    </message>
    <message>
        <source>%1 gives the keyboard back.</source>
        <translation>%1 gibt die Tastatur wieder frei.</translation>
    </message>
    <message>
        <source>%1 takes control of the selected character or the player.</source>
        <translation>%1 steuert die gewählte Figur oder den Spieler.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
</context>
<context>
    <name>rehearsal::PreviewView</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
</context>
<context>
    <name>rehearsal::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Beheben</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Prüfung läuft…</translation>
    </message>
    <message>
        <source>No problems were found.</source>
        <translation>Keine Probleme gefunden.</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Suchen…</translation>
    </message>
</context>
<context>
    <name>rehearsal::PulseBox</name>
    <message>
        <source>Not running</source>
        <translation>Läuft nicht</translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation>Jetzt: %1</translation>
    </message>
    <message>
        <source>No transition leads out of this state.</source>
        <translation>Kein Übergang führt aus diesem Zustand.</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
</context>
<context>
    <name>rehearsal::ReplaceBar</name>
    <message>
        <source>All layers</source>
        <translation>Alle Ebenen</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>Click here, and then pick a tile in Tiles or right-click one in the level</source>
        <translation>Hier klicken, dann eine Kachel unter „Kacheln“ oder per Rechtsklick im Level wählen</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Pick a tile</source>
        <translation>Kachel wählen</translation>
    </message>
</context>
<context>
    <name>rehearsal::ReplayBar</name>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen/Pause</translation>
    </message>
    <message>
        <source>Position in the history</source>
        <translation>Position im Verlauf</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 von %2: %3</translation>
    </message>
    <message>
        <source>The beginning</source>
        <translation>Der Anfang</translation>
    </message>
</context>
<context>
    <name>rehearsal::Session</name>
    <message>
        <source>%1 cannot be saved there.</source>
        <translation>%1 lässt sich dort nicht speichern.</translation>
    </message>
    <message>
        <source>%1 is open in another tab. Close it first, or choose another name.</source>
        <translation>%1 ist in einem anderen Tab geöffnet. Schließen Sie ihn zuerst oder wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 was not saved. Your work is still open.</source>
        <translation>%1 wurde nicht gespeichert. Ihre Arbeit ist noch geöffnet.</translation>
    </message>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>%1 lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Untitled %1</source>
        <translation>Unbenannt %1</translation>
    </message>
    <message>
        <source>The level cannot be made.</source>
        <translation>Das Level lässt sich nicht erstellen.</translation>
    </message>
    <message>
        <source>%1 cannot be used.</source>
        <translation>%1 lässt sich nicht verwenden.</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>%1 wird gespeichert…</translation>
    </message>
    <message>
        <source>Changing %1…</source>
        <translation>%1 wird geändert…</translation>
    </message>
    <message>
        <source>Closing %1…</source>
        <translation>%1 wird geschlossen…</translation>
    </message>
</context>
<context>
    <name>rehearsal::SheetDialog</name>
    <message>
        <source>Tile width</source>
        <translation>Kachelbreite</translation>
    </message>
    <message>
        <source>Tile height</source>
        <translation>Kachelhöhe</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Give the level this tile size</source>
        <translation>Diese Kachelgröße für das Level übernehmen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Add Tileset</source>
        <translation>Tileset hinzufügen</translation>
    </message>
    <message>
        <source>Tileset Grid</source>
        <translation>Tileset-Raster</translation>
    </message>
    <message>
        <source>New Tileset</source>
        <translation>Neues Tileset</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>Kachelgröße</translation>
    </message>
    <message>
        <source>&amp;Margin</source>
        <translation>&amp;Rand</translation>
    </message>
    <message>
        <source>&amp;Spacing</source>
        <translation>&amp;Abstand</translation>
    </message>
    <message>
        <source>%1 × %2 tiles. Red parts of the picture are not used.</source>
        <translation>%1 × %2 Kacheln. Rote Teile des Bilds werden nicht verwendet.</translation>
    </message>
    <message>
        <source>No whole tile fits.</source>
        <translation>Es passt keine ganze Kachel.</translation>
    </message>
</context>
<context>
    <name>rehearsal::ShortcutsPage</name>
    <message>
        <source>Only changed</source>
        <translation>Nur geänderte</translation>
    </message>
    <message>
        <source>Keep the others</source>
        <translation>Andere behalten</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Aktionen</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Search by name</source>
        <translation>Nach Namen suchen</translation>
    </message>
    <message>
        <source>Or click here and press a key</source>
        <translation>Oder hier klicken und Taste drücken</translation>
    </message>
    <message>
        <source>Click here, then press a key or button</source>
        <translation>Hier klicken, dann Taste oder Maustaste drücken</translation>
    </message>
    <message>
        <source>Takes a key, an extra mouse button or a turn of the wheel</source>
        <translation>Erfasst eine Taste, eine zusätzliche Maustaste oder eine Mausraddrehung</translation>
    </message>
    <message>
        <source>New shortcut</source>
        <translation>Neues Kürzel</translation>
    </message>
    <message>
        <source>Adds the shortcut to those that the action has</source>
        <translation>Fügt das Kürzel den vorhandenen der Aktion hinzu</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>Tastenfolge</translation>
    </message>
    <message>
        <source>Two keys, one after the other</source>
        <translation>Zwei Tasten nacheinander</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Keymaps (*.json)</source>
        <translation>Tastenbelegungen (*.json)</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Import Shortcuts</source>
        <translation>Tastenkürzel importieren</translation>
    </message>
    <message>
        <source>The shortcuts stay as they were.</source>
        <translation>Die Tastenkürzel bleiben unverändert.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Export Shortcuts</source>
        <translation>Tastenkürzel exportieren</translation>
    </message>
    <message>
        <source>The shortcuts were not exported.</source>
        <translation>Die Tastenkürzel wurden nicht exportiert.</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>Alle zurücksetzen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>The other action loses the shortcut</source>
        <translation>Die andere Aktion verliert das Kürzel</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>The other action gets this one&apos;s shortcut</source>
        <translation>Die andere Aktion erhält das Kürzel dieser Aktion</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1 opens the %2 menu.</source>
        <translation>%1 öffnet das Menü %2.</translation>
    </message>
    <message>
        <source>%1 is already used by %2.</source>
        <translation>%1 wird bereits von %2 verwendet.</translation>
    </message>
</context>
<context>
    <name>rehearsal::SolveBar</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Can the player get through? Solve finds out.</source>
        <translation>Kommt der Spieler durch? „Lösen“ findet es heraus.</translation>
    </message>
</context>
<context>
    <name>rehearsal::Solving</name>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Searching: so far %1.</source>
        <translation>Suche läuft. Bisher: %1.</translation>
    </message>
    <message>
        <source>The level cannot be run: %1</source>
        <translation>Das Level lässt sich nicht ausführen: %1</translation>
    </message>
    <message>
        <source>Yes, unseen: %1.</source>
        <translation>Ja, ungesehen: %1.</translation>
    </message>
    <message>
        <source>Yes: %1.</source>
        <translation>Ja: %1.</translation>
    </message>
    <message>
        <source>Impossible: %1.</source>
        <translation>Unmöglich: %1.</translation>
    </message>
    <message>
        <source>Unknown: %1.</source>
        <translation>Unbekannt: %1.</translation>
    </message>
    <message>
        <source>Unknown: the search was cancelled; %1.</source>
        <translation>Unbekannt: Die Suche wurde abgebrochen; %1.</translation>
    </message>
</context>
<context>
    <name>rehearsal::StartPage</name>
    <message>
        <source>New Top-down</source>
        <translation>Neu: Top-down</translation>
    </message>
    <message>
        <source>New Platformer</source>
        <translation>Neu: Platformer</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Neu…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation>Wiese</translation>
    </message>
    <message>
        <source>Stealth</source>
        <translation>Schleichen</translation>
    </message>
    <message>
        <source>Platformer</source>
        <translation>Platformer</translation>
    </message>
    <message>
        <source>Recent levels</source>
        <translation>Zuletzt geöffnete Level</translation>
    </message>
    <message>
        <source>The characters play the level while you edit it.</source>
        <translation>Die Figuren spielen das Level, während Sie es bearbeiten.</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>%1  —  %2</source>
        <translation>%1  —  %2</translation>
    </message>
    <message>
        <source>Levels that you open or save are listed here.</source>
        <translation>Level, die Sie öffnen oder speichern, erscheinen hier.</translation>
    </message>
</context>
<context>
    <name>rehearsal::StatusBar</name>
    <message>
        <source>Tile %1, %2</source>
        <translation>Kachel %1, %2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
</context>
<context>
    <name>rehearsal::TerrainPage</name>
    <message>
        <source>Terrains</source>
        <translation>Terrains</translation>
    </message>
    <message>
        <source>Terrain set</source>
        <translation>Terrainset</translation>
    </message>
    <message>
        <source>Make a set by dragging over its block of tiles</source>
        <translation>Set durch Ziehen über seinen Kachelblock erstellen</translation>
    </message>
    <message>
        <source>New empty set</source>
        <translation>Neues leeres Set</translation>
    </message>
    <message>
        <source>Corner Set</source>
        <translation>Eckenset</translation>
    </message>
    <message>
        <source>Edge Set</source>
        <translation>Kantenset</translation>
    </message>
    <message>
        <source>Mixed Set</source>
        <translation>Gemischtes Set</translation>
    </message>
    <message>
        <source>Remove the set</source>
        <translation>Set entfernen</translation>
    </message>
    <message>
        <source>Drag to mark corners or edges. Right-drag clears.</source>
        <translation>Ziehen markiert Ecken oder Kanten. Rechtsziehen löscht.</translation>
    </message>
    <message>
        <source>Choose the terrain&apos;s colour</source>
        <translation>Farbe des Terrains wählen</translation>
    </message>
    <message>
        <source>Add a terrain</source>
        <translation>Terrain hinzufügen</translation>
    </message>
    <message>
        <source>Remove the terrain</source>
        <translation>Terrain entfernen</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Set %1</translation>
    </message>
    <message>
        <source>Drag over a terrain&apos;s block</source>
        <translation>Über den Block eines Terrains ziehen</translation>
    </message>
</context>
<context>
    <name>rehearsal::TerrainPanel</name>
    <message>
        <source>No terrains yet. Drag over a terrain&apos;s block in Tiles, and press Make Terrain.</source>
        <translation>Noch keine Terrains. Ziehen Sie unter „Kacheln“ über den Block eines Terrains und wählen Sie „Terrain aus gewählten Kacheln erstellen“.</translation>
    </message>
    <message>
        <source>Terrains</source>
        <translation>Terrains</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Erase %1</source>
        <translation>%1 radieren</translation>
    </message>
</context>
<context>
    <name>rehearsal::TileSheet</name>
    <message>
        <source>Tiles</source>
        <translation>Kacheln</translation>
    </message>
</context>
<context>
    <name>rehearsal::TilesPanel</name>
    <message>
        <source>Drop a picture on the window to make a tileset of it.</source>
        <translation>Legen Sie ein Bild im Fenster ab, um daraus ein Tileset zu erstellen.</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>Tileset</translation>
    </message>
    <message>
        <source>No tilesets</source>
        <translation>Keine Tilesets</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1 (fehlt)</translation>
    </message>
</context>
<context>
    <name>rehearsal::TilesetEditor</name>
    <message>
        <source>Pick tiles to edit their class, probability and properties in the inspector.</source>
        <translation>Wählen Sie Kacheln, um Klasse, Wahrscheinlichkeit und Eigenschaften im Inspektor zu bearbeiten.</translation>
    </message>
    <message>
        <source>Drag over tiles to make them solid, and again to let characters through.</source>
        <translation>Ziehen Sie über Kacheln, um sie massiv zu machen, und erneut, um Figuren durchzulassen.</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Massiv</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Kollision</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terrain</translation>
    </message>
</context>
<context>
    <name>rehearsal::TimelinePanel</name>
    <message>
        <source>Drag to scrub. Click a change of state to see why it happened.</source>
        <translation>Ziehen zum Spulen. Ein Klick auf einen Zustandswechsel zeigt dessen Grund.</translation>
    </message>
</context>
<context>
    <name>rehearsal::ToolBar</name>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
</context>
<context>
    <name>rehearsal::ValueEditor</name>
    <message>
        <source>%1 (from %2 to %3)</source>
        <translation>%1 (von %2 bis %3)</translation>
    </message>
    <message>
        <source>Pick it on the canvas</source>
        <translation>Auf der Arbeitsfläche wählen</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Datei wählen</translation>
    </message>
    <message>
        <source>Choose a colour</source>
        <translation>Farbe wählen</translation>
    </message>
    <message>
        <source>various</source>
        <translation>verschieden</translation>
    </message>
</context>
</TS>
