<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-winning-steps">
    <comment>Winning Steps game</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.winningsteps.WinningSteps"/>
    <glob pattern="*.wsteps"/>
  </mime-type>
</mime-info>
