#!/bin/sh
# Starts the game. It needs Linux with glibc @GLIBC@ or later, and OpenGL ES 3.0 or OpenGL 3.3.
here=$(dirname -- "$(readlink -f -- "$0")")

# The loader puts the program's folder for $ORIGIN, so these mean nothing to any program that the game starts.
libraries='$ORIGIN/../libraries'${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
# The system's drivers need its own copies of these, which may be newer. Ours stand in only for those that it lacks.
installed=$(PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null)
for folder in "$here"/emaki/spare/*; do
    case $installed in
        *"	${folder##*/} (@ABI@"*) ;;
        *) libraries=$libraries:'$ORIGIN'/../spare/${folder##*/} ;;
    esac
done
export LD_LIBRARY_PATH="$libraries"
# These would lead SDL and PulseAudio to libraries that are not packed.
unset SDL_AUDIO_RESAMPLING_MODE PULSE_LOG_JOURNAL

export EMAKI_FONTS="$here/emaki/fonts"
[ -e /etc/fonts/fonts.conf ] || export FONTCONFIG_FILE="${FONTCONFIG_FILE:-$EMAKI_FONTS/fonts.conf}"

exec "$here/emaki/bin/emaki" run "$here@GAME@" "$@"
