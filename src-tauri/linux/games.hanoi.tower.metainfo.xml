<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.hanoi.tower</id>
  <name>Tower of Hanoi</name>
  <summary>Move the tower, one disk at a time</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Rebuild a tower of disks on another peg without ever putting a larger disk on a smaller one. Play
      freely with three to ten disks, score a six-level campaign, or keep up a streak of daily puzzles.
    </p>
    <p>Hints explain themselves, lessons teach the method, and every game can be reviewed. It works offline.</p>
  </description>
  <launchable type="desktop-id">tower-of-hanoi.desktop</launchable>
  <provides>
    <binary>hanoi</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1" />
</component>
