#!/bin/sh
# A stand-in for some commands of Windows. It is saved under the name of each, in every spelling.

name=${0##*/}
case $name in
[Cc][Mm][Dd]*) name=$2 ;; # As in "cmd /c cls".
esac

case $name in
[Cc][Ll][Ss])
    : >"$STAND_INS_USED/the command cls"
    printf '\033[H\033[2J'
    ;;
[Pp][Aa][Uu][Ss][Ee])
    : >"$STAND_INS_USED/the command pause"
    printf 'Press any key to continue . . . '
    read -r _
    ;;
esac
