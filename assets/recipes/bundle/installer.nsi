; Lexiscope's installer for one user of Windows. installer.py compiles it, with a header that lists the bundle.
; Nothing here deletes a folder with what it holds: the uninstaller knows each of its files by name.

; Debian's Wine runs only 64-bit programs, and NSIS for Windows makes only 32-bit ones.
!if /FileExists "${NSISDIR}\Stubs\lzma-amd64-unicode"
  Target amd64-unicode
!else
  Unicode true
!endif
SetCompressor lzma
SetCompress ${COMPRESS}

!include "${MADE}\bundle.nsh"
!include Integration.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WordFunc.nsh

!define UNINSTALLER "Uninstall Lexiscope.exe"
!define LINK "$SMPROGRAMS\Lexiscope.lnk"
!define CLASSES "Software\Classes"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Lexiscope"

Name "Lexiscope"
OutFile "${OUT}"
BrandingText "Lexiscope ${VERSION}"
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off
InstallDir "$LOCALAPPDATA\Programs\Lexiscope"
InstallDirRegKey HKCU "${ENTRY}" "InstallLocation"

!define MUI_ICON "${MADE}\icon.ico"
!define MUI_UNICON "${MADE}\icon.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${MADE}\side.bmp"
!define MUI_PAGE_CUSTOMFUNCTION_LEAVE CheckFolder
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TEXT "$(INSTALLED)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\${PROGRAM}"
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(KEPT)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' own language chooses between these, and the first serves for every other.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

LangString INSTALLED ${LANG_ENGLISH} "Lexiscope is now in the Start menu, and a double-click opens its projects."
LangString INSTALLED ${LANG_SIMPCHINESE} "Lexiscope 已加入“开始”菜单，双击项目文件即可打开。"
LangString KEPT ${LANG_ENGLISH} "Lexiscope will be removed from this folder. Your models, projects and settings are kept."
LangString KEPT ${LANG_SIMPCHINESE} "将从此文件夹中移除 Lexiscope。你的模型、项目和设置都会保留。"
LangString RUNNING ${LANG_ENGLISH} "Lexiscope is running. Save your work and close it, then click Retry."
LangString RUNNING ${LANG_SIMPCHINESE} "Lexiscope 正在运行。请保存工作并将其关闭，然后点击“重试”。"
LangString TAKEN ${LANG_ENGLISH} "Installing here would replace $0. Choose another folder."
LangString TAKEN ${LANG_SIMPCHINESE} "安装到此处会覆盖 $0。请选择其他文件夹。"
LangString TOO_LONG ${LANG_ENGLISH} "This folder's path is too long for Windows. Choose one of at most ${LONGEST_FOLDER} characters."
LangString TOO_LONG ${LANG_SIMPCHINESE} "此文件夹的路径对 Windows 来说过长。请选择不超过 ${LONGEST_FOLDER} 个字符的路径。"
LangString STUCK ${LANG_ENGLISH} "Cannot remove all of Lexiscope from $0. Close the programs that use its files, and try again."
LangString STUCK ${LANG_SIMPCHINESE} "无法从 $0 完全移除 Lexiscope。请关闭正在使用其文件的程序，然后重试。"

!macro Refuse MESSAGE
  MessageBox MB_OK|MB_ICONSTOP "${MESSAGE}" /SD IDOK
  Abort
!macroend

; Windows lets nobody write to a program that is running.
!macro WaitUntilClosed FILE
  ${DoWhile} ${FileExists} "${FILE}"
    ClearErrors
    FileOpen $1 "${FILE}" a
    ${IfNot} ${Errors}
      FileClose $1
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(RUNNING)" /SD IDCANCEL IDCANCEL`
      Abort
    ${EndIf}
  ${Loop}
!macroend

!macro WaitForCopyIn FOLDER
  !insertmacro WaitUntilClosed "${FOLDER}\${PROGRAM}"
  !insertmacro WaitUntilClosed "${FOLDER}\lexiscope-cli.exe"
!macroend

; Puts in $0 the path, if there is such a file.
!macro NoteIfThere FILE
  IfFileExists "${FILE}" 0 +2
  StrCpy $0 "${FILE}"
!macroend

; Puts in $0 the command that opens a project, as `lexiscope install-shortcut` writes it.
!macro OpeningCommand
  ${WordReplace} "$INSTDIR\${PROGRAM}" "%" "%%" "+" $0
  StrCpy $0 '"$0" "%1"'
!macroend

Function CheckFolder
  StrLen $0 $INSTDIR
  ${If} $0 > ${LONGEST_FOLDER}
    !insertmacro Refuse "$(TOO_LONG)"
  ${EndIf}
  ${IfNot} ${FileExists} "$INSTDIR\${UNINSTALLER}"
    StrCpy $0 ""
    !insertmacro ForEachFile "!insertmacro NoteIfThere"
    ${If} $0 != ""
      !insertmacro Refuse "$(TAKEN)"
    ${EndIf}
  ${EndIf}
  !insertmacro WaitForCopyIn $INSTDIR
  ReadRegStr $0 HKCU "${ENTRY}" "InstallLocation"
  ${If} $0 != ""
    !insertmacro WaitForCopyIn $0
  ${EndIf}
FunctionEnd

; Has the copy in the folder $0 remove itself, since only it knows its files.
Function RemoveEarlierCopy
  ${If} $0 != ""
  ${AndIf} ${FileExists} "$0\${UNINSTALLER}"
    ClearErrors
    ExecWait '"$0\${UNINSTALLER}" /S _?=$0'  ; told its folder, it runs in place and can be waited for
    ${If} ${Errors}
      !insertmacro Refuse "$(STUCK)"
    ${EndIf}
    Delete "$0\${UNINSTALLER}"
    RMDir $0
  ${EndIf}
FunctionEnd

Section
  ${If} ${Silent}
    Call CheckFolder
  ${EndIf}
  ReadRegStr $0 HKCU "${ENTRY}" "InstallLocation"
  Call RemoveEarlierCopy
  StrCpy $0 $INSTDIR
  Call RemoveEarlierCopy

  ; These come first, so that an installation that breaks off can be removed or repeated.
  SetOutPath $INSTDIR
  WriteUninstaller "$INSTDIR\${UNINSTALLER}"
  WriteRegStr HKCU "${ENTRY}" "DisplayName" "Lexiscope"
  WriteRegStr HKCU "${ENTRY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" "DisplayIcon" '"$INSTDIR\${PROGRAM}",0'
  WriteRegStr HKCU "${ENTRY}" "InstallLocation" $INSTDIR
  WriteRegStr HKCU "${ENTRY}" "UninstallString" '"$INSTDIR\${UNINSTALLER}"'
  WriteRegStr HKCU "${ENTRY}" "QuietUninstallString" '"$INSTDIR\${UNINSTALLER}" /S'
  WriteRegDWORD HKCU "${ENTRY}" "EstimatedSize" ${KILOBYTES}
  WriteRegDWORD HKCU "${ENTRY}" "NoModify" 1
  WriteRegDWORD HKCU "${ENTRY}" "NoRepair" 1

  !insertmacro Unpack

  SetOutPath $DOCUMENTS  ; where the program starts, and so where it first offers to save
  CreateDirectory $SMPROGRAMS
  CreateShortcut "${LINK}" "$INSTDIR\${PROGRAM}"
  !insertmacro OpeningCommand
  WriteRegStr HKCU "${CLASSES}\${TYPE}" "" "Lexiscope project"
  WriteRegStr HKCU "${CLASSES}\${TYPE}\DefaultIcon" "" '"$INSTDIR\${PROGRAM}",0'
  WriteRegStr HKCU "${CLASSES}\${TYPE}\shell\open\command" "" $0
  WriteRegStr HKCU "${CLASSES}\${SUFFIX}" "" "${TYPE}"
  ${NotifyShell_AssocChanged}
SectionEnd

Function un.onInit
  !insertmacro WaitForCopyIn $INSTDIR
FunctionEnd

Section Uninstall
  SetOutPath $TEMP  ; Windows does not remove a program's current folder
  ClearErrors
  !insertmacro ForEachFile Delete
  ${If} ${Errors}
    StrCpy $0 $INSTDIR
    !insertmacro Refuse "$(STUCK)"
  ${EndIf}
  !insertmacro ForEachFolder RMDir
  Delete "$INSTDIR\${UNINSTALLER}"
  RMDir $INSTDIR

  ; Another copy may have taken the menu entry and the file type since, and another program the suffix.
  !insertmacro OpeningCommand
  ReadRegStr $1 HKCU "${CLASSES}\${TYPE}\shell\open\command" ""
  ${If} $0 == $1
    Delete "${LINK}"
    DeleteRegKey HKCU "${CLASSES}\${TYPE}"
    ReadRegStr $1 HKCU "${CLASSES}\${SUFFIX}" ""
    ${If} $1 == "${TYPE}"
      DeleteRegValue HKCU "${CLASSES}\${SUFFIX}" ""
      DeleteRegKey /ifempty HKCU "${CLASSES}\${SUFFIX}"
    ${EndIf}
    ${NotifyShell_AssocChanged}
  ${EndIf}
  ReadRegStr $1 HKCU "${ENTRY}" "InstallLocation"
  ${If} $1 == $INSTDIR
    DeleteRegKey HKCU "${ENTRY}"
  ${EndIf}
SectionEnd
