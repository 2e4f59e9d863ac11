<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.winningsteps.WinningSteps</id>
  <name>Winning Steps</name>
  <summary>Play coins-in-a-line and explore stepping numbers</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>Take coins from either end of a row against an exact solver. Hints give their reasons, a review finds the
      move that lost, and the minimax tree and its table follow the game.</p>
    <p>A second tab counts and lists stepping numbers of up to 1,000 digits, in any base.</p>
  </description>
  <launchable type="desktop-id">org.winningsteps.WinningSteps.desktop</launchable>
  <provides>
    <binary>winning-steps</binary>
    <binary>winning-steps-cli</binary>
    <mediatype>application/x-winning-steps</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
