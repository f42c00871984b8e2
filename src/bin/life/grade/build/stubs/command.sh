#!/bin/sh
# A stub for some commands of Windows. It is saved under the name of each, in every spelling.

name=${0##*/}
case $name in
[Cc][Mm][Dd]*) name=$2 ;; # As in "cmd /c cls".
esac

case $name in
[Cc][Ll][Ss])
    true 2>&- >"$TMPDIR/.the command cls"
    printf '\033[H\033[2J'
    ;;
[Pp][Aa][Uu][Ss][Ee])
    true 2>&- >"$TMPDIR/.the command pause"
    printf 'Press any key to continue . . . '
    read -r _
    ;;
esac
