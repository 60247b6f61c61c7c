; For Inno Setup 6.3 or newer. freeze/windows.py defines the names in braces that begin with #.
; It installs for one user, and so needs no administrator. The player's data lies elsewhere.

[Setup]
AppId=SpiderQt
AppName=SpiderQt
AppVersion={#Version}
AppPublisher={#Authors}
PrivilegesRequired=lowest
DefaultDirName={autopf}\SpiderQt
DisableProgramGroupPage=yes
ArchitecturesAllowed={#Architecture}
ArchitecturesInstallIn64BitMode={#Architecture}
MinVersion=10.0.17763
ChangesAssociations=yes
ChangesEnvironment=yes
SetupIconFile={#Icon}
UninstallDisplayIcon={app}\spiderqtw.exe
SolidCompression=yes
WizardStyle=modern

[Tasks]
Name: desktopicon; Description: "{cm:CreateDesktopIcon}"; Flags: unchecked
Name: path; Description: "Add the spiderqt command to PATH"; Flags: unchecked

[InstallDelete]
; A bundled plugin or library of an older version must not outlive an upgrade.
Type: filesandordirs; Name: "{app}\_internal"

[Files]
Source: "{#App}\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion

[Icons]
Name: "{autoprograms}\SpiderQt"; Filename: "{app}\spiderqtw.exe"; Comment: "Spider Solitaire"
Name: "{autodesktop}\SpiderQt"; Filename: "{app}\spiderqtw.exe"; Tasks: desktopicon

[Registry]
Root: HKCU; Subkey: "Software\Classes\.spider\OpenWithProgids"; ValueType: string; ValueName: "SpiderQt.Game"; ValueData: ""; Flags: uninsdeletevalue
Root: HKCU; Subkey: "Software\Classes\SpiderQt.Game"; ValueType: string; ValueData: "Spider Solitaire game"; Flags: uninsdeletekey
Root: HKCU; Subkey: "Software\Classes\SpiderQt.Game\DefaultIcon"; ValueType: string; ValueData: "{app}\spiderqtw.exe,0"
Root: HKCU; Subkey: "Software\Classes\SpiderQt.Game\shell\open\command"; ValueType: string; ValueData: """{app}\spiderqtw.exe"" ""%1"""
Root: HKCU; Subkey: "Environment"; ValueType: expandsz; ValueName: "Path"; ValueData: "{olddata};{app}"; Tasks: path; Check: not IsOnPath

[Run]
Filename: "{app}\spiderqtw.exe"; Description: "{cm:LaunchProgram,SpiderQt}"; Flags: nowait postinstall skipifsilent

[Code]
// The user's PATH with a semicolon at each end, so that every entry lies between two.
function FencedPath: String;
var
  Path: String;
begin
  RegQueryStringValue(HKCU, 'Environment', 'Path', Path);
  Result := ';' + Path + ';';
end;

function IsOnPath: Boolean;
begin
  Result := Pos(ExpandConstant(';{app};'), FencedPath) > 0;
end;

procedure CurUninstallStepChanged(CurUninstallStep: TUninstallStep);
var
  Path: String;
begin
  if (CurUninstallStep = usUninstall) and IsOnPath then
  begin
    Path := FencedPath;
    StringChangeEx(Path, ExpandConstant(';{app};'), ';', True);
    RegWriteExpandStringValue(HKCU, 'Environment', 'Path', Copy(Path, 2, Length(Path) - 2));
  end;
end;
