<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1">
<context>
    <name>Actions</name>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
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
        <source>&amp;Next Level</source>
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
        <source>&amp;Redo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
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
        <source>&amp;Cancel Drag or Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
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
        <source>&amp;Layers</source>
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
        <source>I&amp;nspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;History</source>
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
        <source>&amp;Layer</source>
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
        <source>D&amp;uplicate</source>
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
        <source>Open &amp;Meadow Sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open S&amp;tealth Sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open P&amp;latformer Sample</source>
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
        <source>Solid &amp;Tiles</source>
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
</context>
<context>
    <name>CanvasView</name>
    <message>
        <source>Canvas</source>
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
        <source>Run an edit script, all or nothing</source>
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
        <source>the level has no character with the id %1</source>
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
    <message numerus="yes">
        <source>Move %n Object(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Duplicate %n Object(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n Object(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Flip %n Object(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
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
        <source>the area to fill may have more cells than the limit of 268 million</source>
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
        <source>Set %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set %1 of %2</source>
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
        <source>Remove %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a component</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a built-in tileset cannot be changed; save the level and open it again first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set %1 of Tiles</source>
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
        <source>Save Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs (*.run.json)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DocumentTabs</name>
    <message>
        <source>%1 •</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sample. Saving makes your own copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a Tiled map from the File menu, or drop one here.</source>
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
        <source>the behaviour has no states</source>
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
        <source>a recording cannot have this: %1</source>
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
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>InspectorPanel</name>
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
        <source>%1 (layer)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level has no layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Object %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (object %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Component</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not set here: it is the default, or comes from the prefab, tile or class</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LayersPanel</name>
    <message>
        <source>Layers</source>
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
    <name>Main</name>
    <message>
        <source>A level editor in which the characters play while you edit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiled maps to open. With none, a sample opens.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Tools</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>Locate…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (and %2 more)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PrefabsPanel</name>
    <message>
        <source>Prefabs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: drag it onto the level</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PreviewPanel</name>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (and %2 more)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag in a Wanderer to see it walk.</source>
        <translation type="unfinished"></translation>
    </message>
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
        <source>Replaying; %1 takes over. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. %2 takes back a move.</source>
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
</context>
<context>
    <name>PreviewView</name>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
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
        <source>a cell must be [x, y, gid]</source>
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
</context>
<context>
    <name>Session</name>
    <message>
        <source>%1 cannot be opened.</source>
        <translation type="unfinished"></translation>
    </message>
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
        <source>%1 cannot be used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run was not saved.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ShortcutsPage</name>
    <message>
        <source>Search by action or key</source>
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
        <source>Shortcut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click here and press the new shortcut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New shortcut</source>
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
        <source>%1 is already used by %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 opens the %2 menu.</source>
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
</context>
<context>
    <name>StatusBar</name>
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
    <name>TilesPanel</name>
    <message>
        <source>Tileset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tilesets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (missing)</source>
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
        <source>Click or drag a box to select. Shift: add. Ctrl while moving: snap to the grid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to paint. Right-drag: pick tiles from the level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to fill an area. Right-click: pick a tile from the level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to erase tiles.</source>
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
</context>
<context>
    <name>ValueEditor</name>
    <message>
        <source>various</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (from %2 to %3)</source>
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
    <name>rehearsal::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
