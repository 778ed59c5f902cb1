<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.hanoi.tower</id>
  <name>Tower of Hanoi</name>
  <summary>Move the tower, one disk at a time</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Tower of Hanoi authors</developer_name>
  <developer id="games.hanoi">
    <name>The Tower of Hanoi authors</name>
  </developer>
  <description>
    <p>
      Rebuild a tower of disks on another peg without ever putting a larger disk on a smaller one. Play
      freely with three to ten disks, score a six-level campaign, or keep up a streak of daily puzzles.
    </p>
    <p>Hints explain themselves, a journey leads from two disks to eight, and every game can be reviewed. It works offline.</p>
  </description>
  <launchable type="desktop-id">tower-of-hanoi.desktop</launchable>
  <categories>
    <category>Game</category>
    <category>LogicGame</category>
  </categories>
  <keywords>
    <keyword>puzzle</keyword>
    <keyword>disks</keyword>
    <keyword>recursion</keyword>
  </keywords>
  <branding>
    <color type="primary" scheme_preference="light">#efe2c8</color>
    <color type="primary" scheme_preference="dark">#1d3a42</color>
  </branding>
  <provides>
    <binary>hanoi</binary>
  </provides>
  <requires>
    <display_length compare="ge">320</display_length>
  </requires>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
    <internet>offline-only</internet>
  </supports>
  <content_rating type="oars-1.1" />
  <releases>
    <release version="1.0.0" date="2026-12-25">
      <description>
        <p>Free play, the campaign, the daily puzzle, custom puzzles, lessons and reviews.</p>
      </description>
    </release>
  </releases>
</component>
