<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-spiderqt-game">
    $comments
    <sub-class-of type="application/json"/>
    <icon name="spiderqt"/>
    <glob pattern="*.spider"/>
  </mime-type>
</mime-info>
