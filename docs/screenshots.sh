#!/usr/bin/env bash
# Retakes the pictures in this folder. Needs Debian's xvfb, xauth, xdotool and imagemagick.
# It builds the program, unless NIMLAB names one.
set -euo pipefail
if [[ -z ${NIMLAB_DISPLAY:-} ]]; then
  NIMLAB_DISPLAY=1 exec xvfb-run -a -s '-screen 0 1400x900x24 -noreset' bash "$0"
fi
cd "$(dirname "$0")/.."
[[ -n ${NIMLAB:-} ]] || cargo build --release
nimlab=${NIMLAB:-${CARGO_TARGET_DIR:-target}/release/nimlab}
data=$(mktemp -d)
trap 'rm -rf "$data"' EXIT

# start NAME POSITION. With no position, the window opens on the goal of the course.
start() {
  mkdir -p "$data/$1/nimlab"
  local learner='{"reading": "sums", "lessons": {"sums": {"page": "on-your-own"}}}'
  echo '{"format": 2, "progress": {"greeted": true, "learners": {"": '"$learner"'}}}' \
    >"$data/$1/nimlab/progress.json"
  XDG_DATA_HOME=$data/$1 "$nimlab" ${2:+open "$2"} &
  app=$!
  window=$(timeout 60 xdotool search --sync --onlyvisible --pid "$app" | head -n 1)
  xdotool sleep 2 windowfocus --sync "$window" mousemove --window "$window" 2 2
}

# shot FILE POSITION KEY...
shot() {
  start "$1" "$2"
  xdotool key --delay 200 "${@:3}" sleep 2
  import -window "$window" -strip "docs/$1"
  kill "$app"
}

# frame HUNDREDTHS: adds the window to the animation, for so long.
frames=()
frame() {
  local file=$data/frame-${#frames[@]}.png
  sleep 0.8
  import -window "$window" "$file"
  frames+=(-delay "$1" "$file")
}

point() { xdotool mousemove --window "$window" "$1" "$2" sleep 0.2; }
enter() { xdotool key ctrl+l sleep 0.3 type "$1" && xdotool key Return; }

animation() {
  start animation '3 5 7'
  frame 150
  point 300 237 && xdotool mousedown 1
  for x in 319 338 357 376 357 338 319 300; do point "$x" 237 && frame 25; done
  point 281 237 && xdotool mouseup 1 && point 2 2 && frame 150
  enter 'sub{1,3,4}(12,11) + nim(3)' && frame 200
  for _ in 1 2 3 4 5 6; do xdotool key Right && frame 130; done
  enter 'sub{1..3}(21)' && xdotool key alt+3 && frame 120
  xdotool key 1 && frame 70 && sleep 2 && frame 200
  convert "${frames[@]}" -resize 1024 +dither -layers Optimize -loop 0 docs/nimlab.gif
  kill "$app"
}

animation
shot explore.png '3 5 7' Right Right Right
shot present.png assets/classes/university.toml F5 j Right Right Right Right Right Right Right Right Right Return
shot invent.png 'empty-and-divide(4,3)' ctrl+i
shot learn.png '' 0 1 0 1 2
shot play.png 'sub{1..3}(21)' alt+3
