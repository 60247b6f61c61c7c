; Adds the game's folder to the user's PATH, or takes it off.
; NSIS cuts its strings at 1,024 characters, which would ruin a long PATH, so this works on a buffer.

!include LogicLib.nsh
!include WinMessages.nsh

!define CURRENT_USER -2147483647
!define ERROR_FILE_NOT_FOUND 2
!define REG_EXPAND_SZ 2
; RRF_RT_REG_SZ | RRF_RT_REG_EXPAND_SZ | RRF_NOEXPAND
!define TEXT_AS_STORED 0x10000006
; More than the longest variable that Windows allows, and the same with room for one more folder.
!define PATH_BYTES 131072
!define BUFFER_BYTES 140000

!macro SetOnPath WANTED
  ; $1 holds PATH with a semicolon at each end, so that every entry lies between two. $2 is PATH.
  System::Alloc ${BUFFER_BYTES}
  Pop $1
  IntPtrOp $2 $1 + 2
  System::Call 'kernel32::lstrcpyW(p r1, w ";")'
  System::Call 'advapi32::RegGetValueW(p ${CURRENT_USER}, w "Environment", w "Path", \
    i ${TEXT_AS_STORED}, p 0, p r2, *i ${PATH_BYTES}) i .r0'
  ${If} $0 = 0
  ${OrIf} $0 = ${ERROR_FILE_NOT_FOUND}
    System::Call 'kernel32::lstrlenW(p r2) i .r0'
    ${If} $0 > 0
      System::Call 'kernel32::lstrcatW(p r1, w ";")'
    ${EndIf}
    StrCpy $4 ";$INSTDIR;"
    System::Call 'shlwapi::StrStrIW(p r1, w r4) p .r3'
    !if ${WANTED}
      ${If} $3 P= 0
        StrCpy $4 "$INSTDIR;"
        System::Call 'kernel32::lstrcatW(p r1, w r4)'
        !insertmacro StorePath
      ${EndIf}
    !else
      ${If} $3 P<> 0
        ; Moves what follows the entry down over it.
        StrLen $0 ";$INSTDIR"
        IntOp $0 $0 * 2
        IntPtrOp $4 $3 + $0
        System::Call 'kernel32::lstrlenW(p r4) i .r0'
        IntOp $0 $0 * 2
        IntOp $0 $0 + 2
        System::Call 'kernel32::RtlMoveMemory(p r3, p r4, p r0)'
        !insertmacro StorePath
      ${EndIf}
    !endif
  ${EndIf}
  System::Free $1
!macroend

; Saves the buffer, less the semicolons at its ends.
!macro StorePath
  System::Call 'kernel32::lstrlenW(p r2) i .r0'
  ${If} $0 = 0
    DeleteRegValue HKCU Environment Path
  ${Else}
    IntOp $0 $0 * 2
    IntPtrOp $3 $1 + $0
    System::Call '*$3(&i2 0)'
    System::Call 'advapi32::RegSetKeyValueW(p ${CURRENT_USER}, w "Environment", w "Path", \
      i ${REG_EXPAND_SZ}, p r2, i r0)'
  ${EndIf}
  SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=2000
!macroend
