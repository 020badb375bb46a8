#!/usr/bin/env bash
# Retakes the pictures in this folder. Needs Debian's xvfb, xauth, xdotool and imagemagick.
set -euo pipefail
if [[ -z ${NIMLAB_DISPLAY:-} ]]; then
  NIMLAB_DISPLAY=1 exec xvfb-run -a -s '-screen 0 1400x900x24 -noreset' bash "$0"
fi
cd "$(dirname "$0")/.."
cargo build --release
nimlab=${CARGO_TARGET_DIR:-target}/release/nimlab
data=$(mktemp -d)
trap 'rm -rf "$data"' EXIT

# shot FILE POSITION KEY... With no position, the window opens on the goal of the course.
shot() {
  mkdir -p "$data/$1/nimlab"
  local learner='{"reading": "sums", "lessons": {"sums": {"page": "on-your-own"}}}'
  echo '{"format": 2, "progress": {"greeted": true, "learners": {"": '"$learner"'}}}' \
    >"$data/$1/nimlab/progress.json"
  XDG_DATA_HOME=$data/$1 "$nimlab" ${2:+open "$2"} &
  local app=$! window
  window=$(timeout 60 xdotool search --sync --onlyvisible --pid "$app" | head -n 1)
  xdotool sleep 2 windowfocus --sync "$window" mousemove --window "$window" 2 2 key --delay 200 "${@:3}" sleep 1
  import -window "$window" -strip "docs/$1"
  kill "$app"
}

shot explore.png '3 5 7' Right Right Right
shot present.png assets/classes/university.toml F5 j Right Right Right Right Right Right Right Right Right Return
shot invent.png 'empty-and-divide(4,3)' ctrl+i
shot learn.png '' 0 1 0 1 2
shot play.png 'sub{1..3}(21)' alt+3
