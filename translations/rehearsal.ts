<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1">
<context>
    <name>Actions</name>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fit Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Prefabs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre&amp;view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Select Objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stamp &amp;Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bucket &amp;Fill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer &amp;Above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer &amp;Below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show or &amp;Hide Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Lock or Unlock Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip &amp;Horizontally</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip &amp;Vertically</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nudge Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nudge Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nudge Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nudge Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move a Tile Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move a Tile Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move a Tile Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move a Tile Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show What Is &amp;Solid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Solid Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F&amp;aster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slo&amp;wer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Take Control</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sa&amp;ve Run…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Follow Character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Sprites</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show State Colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show State Names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Sight Cones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Paths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Health</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jump</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Special Attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap Weapon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take Back a Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay the Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop Replay or Give Back Control</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste in P&amp;lace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicat&amp;e</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Invert Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find and Replace Tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preference&amp;s…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the canvas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel Drag, Tool or Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish Drawing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New &amp;Top-down Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Plat&amp;former Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Clear Recent Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reopen C&amp;losed Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Sa&amp;mple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Meadow Sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Stealth Sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Platformer Sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export as Image…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ne&amp;xt Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start Pa&amp;ge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L&amp;ayer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New &amp;Tile Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New &amp;Object Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New &amp;Image Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New &amp;Group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Layer by &amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Layer by C&amp;ut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R&amp;ename Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Duplicate Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Merge Layer Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dele&amp;te Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Group Layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Ungroup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Raise Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lo&amp;wer Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show or Hide &amp;Other Layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loc&amp;k or Unlock Other Layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add Tileset…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T&amp;ileset Properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tileset &amp;Grid…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Pictures to C&amp;ollection…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Tileset to Its Own &amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;move Tileset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leve&amp;l</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level &amp;Properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Resize Level…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Crop to Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Tileset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre&amp;vious Tileset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;load Pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Solid Tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make &amp;Terrain of Picked Tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Align and Distribute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Align &amp;Left Edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Align &amp;Centres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Align &amp;Right Edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Align &amp;Tops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Align &amp;Middles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Align &amp;Bottoms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distribute &amp;Horizontally</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distribute &amp;Vertically</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate &amp;Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate &amp;Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ra&amp;ise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lo&amp;wer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise to &amp;Top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower to &amp;Bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P&amp;oints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Join Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Split Sides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete S&amp;ide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Extend Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close or Open Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Make Prefab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A&amp;pply to Prefab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;set to Prefab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detach &amp;from Prefab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Store Stamp 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use Stamp 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Store Stamp 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use Stamp 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Store Stamp 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use Stamp 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Store Stamp 4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use Stamp 4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Store Stamp 5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use Stamp 5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Store Stamp 6</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use Stamp 6</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Store Stamp 7</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use Stamp 7</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Store Stamp 8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use Stamp 8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Store Stamp 9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use Stamp 9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Store&amp;d Stamps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Terrain Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;hape Fill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;Area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Magic &amp;Wand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select Sa&amp;me Tile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ra&amp;ndom Tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape Fill Draws Ellipses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit P&amp;oints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw &amp;Rectangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place Po&amp;int</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw E&amp;llipse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw &amp;Capsule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw &amp;Polygon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place Tile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place Prefab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place Te&amp;xt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw Ro&amp;ute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset La&amp;yers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show All &amp;Links</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Highlight Current Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;napping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;No Snapping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snap to &amp;Pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snap to &amp;Fine Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snap to &amp;Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>La&amp;yers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>O&amp;bjects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Histo&amp;ry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Minimap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspe&amp;ctor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tileset &amp;Editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hi&amp;de or Show All Panels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Behaviour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit Behaviour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Behaviour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make &amp;Unique</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pause on Entering This State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fit Graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;kip a Second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewi&amp;nd a Second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;how Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Trails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Behavio&amp;ur</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay &amp;History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear Histor&amp;y…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan While Held</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Recording a macro in %1: %n step(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Macros</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Record Macro</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat &amp;Last Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Manage Macros…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command Palette…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to Object or Layer…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve &amp;Unseen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Run as Play&amp;test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Playtest for the Solver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit Playtest…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Run Playtests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export &amp;Heatmap…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open Run…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playtests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The playtest was not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Tileset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures and tilesets (*.png *.jpg *.jpeg *.bmp *.gif *.tsx *.tsj *.json);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Pictures to Collection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.bmp *.gif);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the Macro</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Macro</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The macro was not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop and Name…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop &amp;Recording…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move to &amp;Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stored as stamp %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Panel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous Panel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving the macro…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Checks</name>
    <message>
        <source>Clear the Link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another layer has the same id, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another object has the same id, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give It a New Id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs &quot;%2&quot;, which nothing gives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 waits for &quot;%2&quot;, which nothing sends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the key &quot;%2&quot; is behind the door it opens, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the trigger for &quot;%2&quot; is behind the door it opens, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 opens only with %2, which is out of reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every way to %1 leads through a hazard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>walls leave the player no way to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the level has no player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the level has no goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs &quot;%2&quot;, and %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it starts inside a wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move It Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the route of %1 goes through a wall after its point %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs &quot;%1&quot;, and the level has no such key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it waits for the signal &quot;%1&quot;, which nothing sends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is unreachable: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is unreachable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the way to %1 is higher or further than the player can jump</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Wrote %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Infinite %3 map, tiles of %4 x %5 pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 x %2 %3 map, tiles of %4 x %5 pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n tileset(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n solid cell(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>the name must end in .png</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summarise a level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a map, tileset or template in the format that OUT&apos;s extension names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One JSON command a line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level to write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw the visible layers as a PNG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspects, edits, converts, draws and runs levels without a display.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the result as one JSON value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a level&apos;s characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long to run, at 60 a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most threads to use; the result is the same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write where each character is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace only every Kth tick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For each line &quot;x1 y1 x2 y2&quot; on standard input, print the length of the shortest walk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The seed of the random numbers; by default the recording&apos;s, or 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A recorded run to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each line must be four whole numbers: x1 y1 x2 y2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spawning stopped at the limit of 10,000</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n actor(s) at tick %1, %2; hash %3</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>this level uses &quot;%1&quot;, whose tiles get new ids; pass --others update or --others leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to do about other levels when a tileset&apos;s layout changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run an edit script or a macro, all or nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ids of the selected objects, as 7,8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selected cells, as x,y,width,height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The current layer&apos;s name or id; by default the top one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cell under the cursor, as x,y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>object %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>layer %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find what is wrong with levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search for a run that wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the winning run as a recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long to search; by default 30</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The seed of the random numbers; by default 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win without being seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run saved playtests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the seeds from 1 to this, and not the files&apos; own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the results as JUnit XML</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write four heatmaps of each playtest to this folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>write it as I/N, with I from 1 to N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do only the Ith of N equal parts, as 2/4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 of %3 passed, %4 won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seed %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) done</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>the result would overwrite this file, which is of another kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the result would overwrite this picture, which the level uses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the output cannot be written</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Clipboard</name>
    <message>
        <source>The clipboard holds no tiles or objects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing in the selection on the chosen layers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select some states first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the clipboard…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>there is no object with the id %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no layer with the id %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a tile layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an object layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text cannot contain control characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the level has no ids left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>that is too far to move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place Object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing in the level refers to &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the cell %1, %2 is outside the layer &quot;%3&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase Tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint Tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill Area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a field that can be set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a property needs a name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a component</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the level has no such tileset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the tileset &quot;%1&quot; is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>that would be more cells than the limit of 268 million</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n Layer(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; differ in offset or size, so their tiles do not line up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Layer %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>merging takes a tile or object layer with one of its kind right below it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge %1 into %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only a group can hold layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a group cannot go inside itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ungroup %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a level needs at least one cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize Level to %1 × %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste Area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a prefab&apos;s tileset needs a file of its own; use Move Tileset to Its Own File first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the prefab &quot;%1&quot; is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make Prefab %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no prefab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a link belongs to one level, so a prefab cannot hold it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply %1 to Its Prefab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset %1 to the Prefab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detach %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a size must stay above 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a polygon needs three points, and a polyline two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tile or a text has no points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reshape %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Align %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it takes three objects or more to space them evenly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distribute %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no such terrain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no tile is all &quot;%1&quot;, so it cannot fill whole cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase Terrain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint Terrain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy Area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Area</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Replace %n Tile(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>no whole tile fits on the picture with that size, margin and spacing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Tileset %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a terrain set may have %1 terrains, and needs eight marks that name them on each of its tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the level already uses &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tileset needs a picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pictures, with their sizes, can be added only to a collection</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Add %n Tile(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>the level uses tiles of &quot;%1&quot;; erase or replace them first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Tileset %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; already has a file of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Tileset to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a collection, and has no sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit %1 to Its Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: collision shapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a frame needs a tile of the same tileset, and a time from 0 up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: animation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Terrain Set %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Terrain Set %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Terrain Set %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the level has no room for more tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tiles of &quot;%1&quot; that are in use would no longer be on its sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 %3 to %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: add %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a path needs a property and one of its members</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no class or list with the member %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlock %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: remove %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a behaviour needs an object to run it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Behaviour %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no behaviour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make Behaviour %1 Unique</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set Parameter %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set Variable %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not declared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no state &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs a name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; differ in being solid, so merging would change the walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n State(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Any State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no transition at position %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each state needs one place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move States</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a state cannot go inside itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unnest %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nest %1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: no longer %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Transition from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tried as number %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Transition from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the stroke would put down more tiles than the limit of 16 million</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>several states are called &quot;%1&quot;; rename one of them first</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Reload %n File(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Keep Own %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Macro %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the level cannot be edited while its history plays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another edit is still under way</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Components</name>
    <message>
        <source>The behaviour file to run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be one of: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must have the type %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tiles/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs a behaviour, which is a state machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The id of the object that marks home; 0 for where it starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a Door cannot have a Mover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is solid until it opens. With no item and no signal, a touch opens it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opens when touched by one who has this item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opens when this signal reaches it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A player who touches it wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An item that the player must have, if any</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hurts a player who touches it. A player with no Health loses at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The health that a touch takes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Safe on top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A platformer who lands on it bounces off unhurt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes damage. At 0 a player loses, and anything else is removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it starts with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long it cannot be hurt again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carries items, picks them up and opens doors, as a player does anyway.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it starts with, between commas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves, dashes and jumps. The object&apos;s box is its body.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A platformer falls and jumps. A flyer passes over walkers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far a dash goes; 0 for no dash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dash cooldown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time from one dash to the next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jump height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Platformer: how high a full jump lifts the body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Platformer: how fast a fall gains speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Platformer: how fast it starts and stops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coyote time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Platformer: how long it can still jump after leaving a ledge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is taken by a player, or anyone with an Inventory, who touches it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the taker then has</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The health that it gives back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes the keyboard, picks things up, and wins or loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line to patrol. Without a Brain, it just follows it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The id of a polyline or polygon; 0 to stand at home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By shape, a polygon loops and a polyline goes back and forth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long it stands at each point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cone of view, which walls block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where it looks at first: 0 is right and 90 is down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far it sees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How wide it sees; 360 is all round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps looking that way, wherever it goes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether it sees at the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes instances of a prefab, by the clock or when its behaviour says so.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The template file to make instances of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time between two; 0 to leave it to the behaviour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many of its own may be there at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows other tiles while it walks or is in a state. Animated tiles play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tileset&apos;s name and a tile&apos;s id, as in Characters:4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walking right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walking left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without it, the other tiles are mirrored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walking up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walking down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sends a signal when a player steps on it, or someone uses it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The signals win and lose end the run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interacting works from up to a tile away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the signal carries; 0 for everywhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Works only the first time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tiles/s²</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>degrees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hurts the other side: players, or all who are not. On a Pickup, it arms whoever takes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attack swings a melee weapon, and shoot fires a projectile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The health that a hit takes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Melee: how far from the body it hits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Projectile: how far it flies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Projectile: how fast it flies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cooldown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time until the next attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Special damage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the second attack: a swing all round, or three shots in a fan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Special cooldown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time until the next attack, after the second one</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DialogPrompts</name>
    <message>
        <source>Open Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiled maps (*.tmx *.tmj *.json *.xml);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Level As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiled maps (*.tmx *.tmj *.json *.xml)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are lost if you do not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving would overwrite changes that were made outside this tab:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This format leaves some things out. Save all the same?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These cannot be updated:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave Them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update Them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tileset has a new layout or name. Update the other levels that use it, so that they keep their pictures?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the history of %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level stays as it is, and none of its steps can be undone any more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the macro %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Differences</name>
    <message>
        <source>transition %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to %1 if %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>starts in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>starts at gid %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tileset %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Object %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data of tile %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>other shapes, pictures or terrains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing at %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tile %3 at %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1: %n cell(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>is missing</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DifferencesDialog</name>
    <message>
        <source>Differences in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They differ only in order, spelling or what Rehearsal does not edit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the first %1 are listed.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Exports</name>
    <message>
        <source>Save Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs (*.run.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run was not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run cannot be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export as Image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG images (*.png)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The image was not saved.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Fields</name>
    <message>
        <source>%1 must be between %2 and %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>px</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset X</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset Y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parallax X</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parallax Y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blend mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat X</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat Y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>degrees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tile width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tile height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parallax origin X</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parallax origin Y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Font</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Italic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Underline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strike out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertical alignment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Object anchor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probability</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terrain may flip across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terrain may flip over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terrain may rotate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prefer plain tiles</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>the file cannot be written: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file does not exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a folder or a device, not a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is larger than the limit of 1 GiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file cannot be read: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the folder cannot be written to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it was cancelled</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>&quot;%1&quot; is not a tile number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a colour; write it as #rrggbb</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a type that a parameter can have</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the default of &quot;%1&quot; is not a valid %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file has version %1, and this Rehearsal reads up to version %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tileset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is %1, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the template &quot;%1&quot; is part of a cycle: it uses itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>templates use each other more than %1 deep, or in a cycle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name must end in .tmx, .tmj, .tsx, .tsj, .tx, .tj, .xml or .json</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is neither XML nor a JSON object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a string is not closed on its line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is more after the end of the document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an object in braces is expected here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a single value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is not enough memory to read this file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the unknown attribute &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the unknown element &lt;%1&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>comments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text between elements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the unknown key &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text encoding &quot;%1&quot; is not known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text is not valid %1; save the file as UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file ends too soon; it may have been cut off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nesting is deeper than the limit of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are more objects than the limit of 5 million</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the XML is not well formed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>entity declarations are not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>control characters in text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known value of &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; should be a whole number, and is rounded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false, not &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number, not &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a list of whole numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>embedded images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known type of layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the layers have more cells than the limit of 268 million</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the map has more cells than the limit of 268 million</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the map does not give &quot;tilewidth&quot; and &quot;tileheight&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a point; write it as x,y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the data is not valid base64</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the compressed tile data is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the tile data has fewer than the %1 cells that its size calls for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the tile data has more than the %1 cells that its size calls for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the value of the property &quot;%1&quot; is not a valid %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the type of the class member &quot;%1&quot;, which no project file declares</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the exact type of the class member &quot;%1&quot;, which no project file declares</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the tile data is stored as &quot;%1&quot;, which is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;data&quot; must be a list of numbers, unless &quot;encoding&quot; is base64</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;data&quot; must be a string, since &quot;encoding&quot; is base64</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the encoding with one &lt;tile&gt; a cell, which becomes a list of numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a Tiled map, tileset or template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot hold %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the JSON is not well formed: look for a bad value, or a comma or bracket too many or too few</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is another kind of file: &quot;format&quot; must be &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, and is ignored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an object can have only one shape, so &quot;%1&quot; is ignored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a state needs a name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file cannot have this: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Graph</name>
    <message>
        <source>Any state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>or</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every tick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transitions from any state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transitions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a transition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transition %1 from any state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transition %1 from %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the transition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start in this state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start %1 in this state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>add one named</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing leads to this state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no states on the clipboard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is missing from %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Into %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To a new state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 went to %3 at %4 s: %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 went from %2 to %3 at %4 s: %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On exit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on entry, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on exit, %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Images</name>
    <message>
        <source>the map has no area to draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the picture would have more than the limit of 536 million pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the image cannot be read: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the image is larger than the limit of 16,384 pixels a side</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>&quot;%1&quot; is not a valid %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the comma in &quot;%1&quot; could mark decimals or thousands; use a point, or leave it out</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Journal</name>
    <message>
        <source>its history is damaged</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Wheel Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wheel Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wheel Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wheel Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mouse %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is also used by &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes only single keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only the preview&apos;s actions take Shift alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a key</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>several layers have the id %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>several objects have the id %1; links go to the first</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LevelDialogs</name>
    <message>
        <source>Keep at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top-down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Platformer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orthogonal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Isometric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Staggered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hexagonal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tile width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tile height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Infinite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size in tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Orientation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An orthogonal level with tiles of 16 × 16 comes with tiles to start with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move right by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move down by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete objects that end up outside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>A level editor in which the characters play while you edit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiled maps to open. With none, those from last time open.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>the picture is now %1 × %2 pixels, which is not what its tileset was made for</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Palettes</name>
    <message>
        <source>Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Object %1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Panels</name>
    <message>
        <source>Open a level to see its layers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a level to pick tiles to paint with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a level to drag characters onto it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a level to watch its characters play it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a level to edit what is selected in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a level to list its objects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a level to see its undo steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a level to paint terrains.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a level to see all of it at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a level to rewind its run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a level to have it checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a level to run its playtests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a level to edit how its characters behave.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a level to edit its tilesets.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Playtests</name>
    <message>
        <source>there must be between 1 and 100,000 seeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a playtest must &quot;expect&quot; something</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>either the solver plays or there are commands, not both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not yet at %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is stuck at %2 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the solver&apos;s verdict is %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is never seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is never hurt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nobody is stuck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 reaches %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 within %2 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it was recorded on a different version of the level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;seconds&quot; must be more than 0, and no less than any &quot;within&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the level has no character with that id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>that character has no such state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it commands object %1, which is no character</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Preloading</name>
    <message>
        <source>Reading the pictures of %1…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ProblemsPanel</name>
    <message numerus="yes">
        <source>%n problem(s). Click one to go to it.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReplaceBar</name>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReplayBar</name>
    <message numerus="yes">
        <source>%n step(s) a second</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Scripts</name>
    <message>
        <source>each line must be one JSON object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not take %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is nothing to undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is nothing to redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no tileset of the level has the gid %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no layer &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>several layers are called &quot;%1&quot;; give the id of one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a type of property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is null</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an item must be %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%2&quot; must be %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is further out than the limit of 268 million cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no tileset &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>several tilesets are called &quot;%1&quot;; give the first gid of one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rows of a stamp must be equally long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the area has more rows than the limit of 4 million</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no objects are selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more than one object is selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no cells are selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a macro is one step, so it cannot undo or redo</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Simulation</name>
    <message>
        <source>in the state &quot;%1&quot;: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another state has the same name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the initial state &quot;%1&quot; does not exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the state &quot;%1&quot; does not exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; belongs to the game, and is skipped here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no argument &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the parameter &quot;%1&quot; is not declared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs the type %2, which the parameter &quot;%3&quot; does not have</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the level spans more cells than the limit of 268 million</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it starts inside a wall, and cannot move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 links to object %2, which does not exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>object %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs the component %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be player, home, lastKnown, tag:CLASS or a parameter of the type object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>of another character, only Health and item.NAME can be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the variable &quot;%1&quot; is not declared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is not a tileset&apos;s name, a colon and a tile&apos;s id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a field of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Route.path must link to a polyline or polygon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solid by the property &quot;solid&quot;, in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solid by the name of the layer %1 or its group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solid by the tile&apos;s property &quot;collides&quot;, in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solid by the tile&apos;s collision shapes, in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solid by the object&apos;s class, in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A door, in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; only from above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>object %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seen by %2 at %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hurt by %2 at %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 picked up at %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 opened at %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spawning stopped at the limit of 10,000 at %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won in %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost to %2 at %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost at %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its body is larger than the limit of %1 tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the behaviour has no states</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Solver</name>
    <message>
        <source>the best run found nothing more to go to after %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the best run came within %1 tiles of %2 after %3 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sees the player at the very start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the level has no player to steer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>won in %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>time ran out; %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the moves that were tried do not win, which proves nothing; %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Staging</name>
    <message>
        <source>Preparing the run of %1…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Subjects</name>
    <message numerus="yes">
        <source>%n Object(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Object %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n Tile(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>Pick a tile first: click one in Tiles, or right-click one in the level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a tile layer to paint on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is locked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is hidden.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut to a New Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy to a New Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Change %n Layer(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Click to paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; draws its objects from the top down. Set its draw order to &quot;index&quot; to order them by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make %1 Solid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make %1 Passable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag over the terrain&apos;s block of tiles in Tiles first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select the character that is to walk the route first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot walk a route without a Mover.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw Route for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a prefab first: click one in Prefabs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a tile first: click one in Tiles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select two points next to each other first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a polyline has ends to go on from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no object here to link to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a terrain first: click one in Terrain, or right-click one in the level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no terrain here to pick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift: add. Ctrl: subtract. Drag the selection to move all that is in it; with Alt, only the chosen layers; then Ctrl: copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to draw. Shift: equal sides. Alt: from the centre. Ctrl: snap to the grid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to place. Ctrl: switch snapping. Right-click: back to Select.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to paint. Shift: line. Ctrl+Shift: ellipse. Right-drag: pick tiles; with Shift, cut them; with Ctrl, go to their layer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to paint terrain. Ctrl: whole tiles. Shift: line. Alt: symmetry. Right-click: pick a terrain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to fill an area. Shift: fill the selection. Right-click: pick tiles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to fill a shape. Shift: equal sides. Alt: from the centre. Ctrl: only its edge. Right-click: pick tiles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to erase. Right-drag: a rectangle. Shift: on all layers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift: add. Alt+click: the one below. Click again: rotate. While dragging, Ctrl: snap, or keep the shape; Shift: from the centre.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag points or sides. Double-click a side: add a point. Shift: select more. Ctrl: snap. Right-click: more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the object to link to. Right-click: never mind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to offset the chosen layers. Ctrl: by whole tiles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history is playing, so the level cannot be edited. %1: leave.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the points. Click the first to close; %1 or right-click ends a line. %2: one back. Ctrl: snap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click where it walks. Click the start for a round; %1 or right-click ends a line. %2: one back.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>%1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the nearest %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the last known place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(%1) for %2 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 for %2 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only the game knows %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, for %2 of %3 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faces a target or a direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>look around %1° in %2 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweeps from side to side, or with 360 all round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>jump</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A height of 0 is a full jump. It is done on landing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bursts forward.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uses its weapon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shoot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fires a projectile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>use the special attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swings all round, or fires a fan of three.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>swap weapons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes its next weapon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>interact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Works a trigger that it touches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2, wanted %3 %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 s have passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>after %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A timer that starts with the state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>before %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has arrived, or its other actions have finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>per second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by chance, %1 a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At random, that often.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no luck, at %1 a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compares a variable, Health or the count of an item.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all of these</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any of these</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none of these</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its sight is off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in sight, %2 tiles away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2 tiles away, range %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2° to the side, cone ±%3°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is behind a wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2 tiles away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, limit %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>touches %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sees %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is in the sight cone, with no wall between.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>does not see %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>within</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is within %2 tiles of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How near or far it is, through walls too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is over %2 tiles from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their bodies meet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>does not touch %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>signal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hears “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A signal has reached it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>does not hear “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is hurt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was hit in the last tick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not hurt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is stuck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has got nowhere for half a second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not stuck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has a wall ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something solid blocks its way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has no wall ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has a drop ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ground ends at a ledge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has no drop ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is on the ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has landed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is in the air</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>which</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has its %1 ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cooldown is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waits for its %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>go to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chases, or returns. It finds a way, and is done on arriving.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>follow the route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patrols, going on where it left off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wander within %1 tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walks between random places around home.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>flee from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>walk %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves in a straight line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stand still</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stops, and waits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>send “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A signal, such as an alarm. “win” and “lose” end the run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes what its Spawner makes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>set %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives a variable a value, or counts with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows a speech bubble.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>disappear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dies, or is removed from the world.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>towards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>say “%1” for %2 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seconds held</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rehearsal::Actions</name>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rehearsal::AnimationPage</name>
    <message>
        <source>Time of the selected frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>While this is down, tiles that you pick are added as frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the selected frames, or all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag over the frames to animate the first of them.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rehearsal::AppearancePage</name>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new language is used from the next start. The translations were made by a language model.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rehearsal::BehaviorPanel</name>
    <message>
        <source>Select a character to see its behaviour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has no behaviour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>runs “%1”, which %n characters share</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>runs “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send a signal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send the signal “%1”</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rehearsal::CanvasView</name>
    <message>
        <source>Canvas</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rehearsal::CollisionPage</name>
    <message>
        <source>Pick a tile to draw its collision shapes.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rehearsal::DetailsForm</name>
    <message>
        <source>Combine it with another condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rehearsal::Document</name>
    <message>
        <source>Opening %1…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rehearsal::DocumentTabs</name>
    <message>
        <source>Start page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 •</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving asks where to put it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rehearsal::FileWatcher</name>
    <message>
        <source>%1 was not reloaded, and stays as it is here: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has changed both here and on the disk. Whichever you choose, Undo gives the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Differences…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the Disk&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing %1 with the disk…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rehearsal::GraphView</name>
    <message>
        <source>Behaviour graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click: add a state. Drag from its edge: add a transition. Drag it onto another: nest it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag from here to add a transition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click to add a state.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rehearsal::HistoryPanel</name>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As opened</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rehearsal::InspectorForm</name>
    <message>
        <source>Properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not set here: it is the default, or comes from the prefab, tile or class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is set here, in place of what the prefab has</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an item to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply %1 to the prefab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset %1 to what the prefab has</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rehearsal::InspectorPanel</name>
    <message>
        <source>Component</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Component</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type of the new property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (object %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (layer)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (tileset)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rehearsal::Journal</name>
    <message>
        <source>Changes cannot be kept safe from a crash, so save often. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rehearsal::JournalShelf</name>
    <message>
        <source>Unsaved changes were recovered. You can go on, save, or undo them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (recovered)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete that work for good?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No, Keep That Work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is unsaved work from %1 on another version of this level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open as a Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rehearsal::LaneView</name>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to see why it went to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each character in the level gets a lane here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rehearsal::LayerTree</name>
    <message>
        <source>Layers</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rehearsal::LayersPanel</name>
    <message>
        <source>New Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solid; click to let characters through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark as solid</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rehearsal::MacrosPage</name>
    <message>
        <source>Macros</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set Shortcut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record one from the Macros menu. Each is an edit script, which rehearsal-cli apply also runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The macro stays as it was.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename Macro</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import Macros</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit scripts (*.jsonl);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Macro</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit scripts (*.jsonl)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rehearsal::MainWindow</name>
    <message>
        <source>Your shortcuts could not be stored. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your shortcuts cannot be read, and changes to them are not stored. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the File Aside</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rehearsal::MinimapPanel</name>
    <message>
        <source>Minimap</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rehearsal::MissingFilesBar</name>
    <message>
        <source>Locate…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep Every Cell&apos;s Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (and %2 more)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rehearsal::NoticeStrip</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rehearsal::ObjectsPanel</name>
    <message>
        <source>On the layer %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search; Enter selects all found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objects</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rehearsal::OfferPicker</name>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing matches. Try fewer words.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rehearsal::PictureWatcher</name>
    <message>
        <source>Every cell has kept its picture.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rehearsal::PlaytestDialog</name>
    <message>
        <source>Let the solver play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the solver play, in a copy of this playtest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number of seeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playtest %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expectation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is never seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is never hurt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody is stuck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reaches a state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at any time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>within </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rehearsal::PlaytestsPanel</name>
    <message>
        <source>Playtest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time in a run, of all characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heatmap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No heatmap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where they go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where they see</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where they die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where they get stuck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 passed; %3% won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running: %1 of %2 done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play, then save the run as a playtest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They have not been run yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level has changed since they ran.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All passed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a failure to go to its moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s, %2%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seldom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>often</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rehearsal::PrefabsPanel</name>
    <message>
        <source>Prefabs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: drag it onto the level, or click here and then there</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rehearsal::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Macros</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rehearsal::PreviewPanel</name>
    <message>
        <source>What to show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1×</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (and %2 more)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaying; %1 takes over. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. %2 takes back a move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag in a Wanderer to see it walk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gives the keyboard back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes control of the selected character or the player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rehearsal::PreviewView</name>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rehearsal::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No problems were found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rehearsal::PulseBox</name>
    <message>
        <source>Not running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No transition leads out of this state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rehearsal::ReplaceBar</name>
    <message>
        <source>All layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click here, and then pick a tile in Tiles or right-click one in the level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a tile</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rehearsal::ReplayBar</name>
    <message>
        <source>Play or pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position in the history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The beginning</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rehearsal::Session</name>
    <message>
        <source>%1 cannot be saved there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is open in another tab. Close it first, or choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not saved. Your work is still open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level cannot be made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changing %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closing %1…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rehearsal::SheetDialog</name>
    <message>
        <source>Tile width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tile height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Margin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the level this tile size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Tileset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tileset Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Tileset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Margin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Spacing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2 tiles. Red parts of the picture are not used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No whole tile fits.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rehearsal::ShortcutsPage</name>
    <message>
        <source>Only changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Actions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search by name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or click here and press a key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click here, then press a key or button</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes a key, an extra mouse button or a turn of the wheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New shortcut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds the shortcut to those that the action has</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chord</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two keys, one after the other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keymaps (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import Shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shortcuts stay as they were.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shortcuts were not exported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other action loses the shortcut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other action gets this one&apos;s shortcut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 opens the %2 menu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is already used by %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rehearsal::SolveBar</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can the player get through? Solve finds out.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rehearsal::Solving</name>
    <message>
        <source>Searching…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching: so far %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level cannot be run: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes, unseen: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Impossible: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown: the search was cancelled; %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rehearsal::StartPage</name>
    <message>
        <source>New Top-down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Platformer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meadow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stealth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Platformer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The characters play the level while you edit it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1  —  %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levels that you open or save are listed here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rehearsal::StatusBar</name>
    <message>
        <source>Tile %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rehearsal::TerrainPage</name>
    <message>
        <source>Terrains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terrain set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a set by dragging over its block of tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New empty set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corner Set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edge Set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mixed Set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to mark corners or edges. Right-drag clears.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the terrain&apos;s colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a terrain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the terrain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag over a terrain&apos;s block</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rehearsal::TerrainPanel</name>
    <message>
        <source>No terrains yet. Drag over a terrain&apos;s block in Tiles, and press Make Terrain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terrains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rehearsal::TileSheet</name>
    <message>
        <source>Tiles</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rehearsal::TilesPanel</name>
    <message>
        <source>Drop a picture on the window to make a tileset of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tilesets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rehearsal::TilesetEditor</name>
    <message>
        <source>Pick tiles to edit their class, probability and properties in the inspector.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag over tiles to make them solid, and again to let characters through.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Animation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rehearsal::TimelinePanel</name>
    <message>
        <source>Drag to scrub. Click a change of state to see why it happened.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rehearsal::ToolBar</name>
    <message>
        <source>Tools</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>rehearsal::ValueEditor</name>
    <message>
        <source>%1 (from %2 to %3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick it on the canvas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>various</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
