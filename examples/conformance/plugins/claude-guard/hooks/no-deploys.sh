if grep -Eq '"command": *"([^"\]|\\.)*deploy'; then
  echo 'Deploys are frozen.' >&2
  exit 2
fi
