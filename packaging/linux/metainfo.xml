<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$identifier</id>
  <name>SpiderQt</name>
  <summary>Spider Solitaire with winnable and daily deals</summary>
  <developer_name>$authors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Spider Solitaire at one, two or four suits. A solver can prove each deal winnable before you
      play it. There are daily deals, hints, unlimited undo and statistics, and the game is saved
      after every move.
    </p>
    <p>It needs no account, shows no advertising and makes no network traffic.</p>
  </description>
  <launchable type="desktop-id">spiderqt.desktop</launchable>$homepage
  <provides>
    <binary>spiderqt</binary>
    <mediatype>application/x-spiderqt-game</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>
