# Starts Java for both launchers, which set these first:
#   bin       the folder of this file
#   modules   Certune's jars
#   cache     where to keep what speeds up a start, if that place can be written
#   plugins, connections  folders of plugins; the first may be empty
#   examples  studies to rehearse on now, or empty
#
# Two files halve a short command: an index of the modules, and an archive of the classes that commands load, already
# parsed and verified. The first run of each long command lists its classes, and the next long command has them archived.
# Both files belong to one Java and one set of jars. Each is checked again when read, and passed over if it does not fit.

java=${JAVA_HOME:+$JAVA_HOME/bin/}java
if ! command -v "$java" >/dev/null; then
  echo "certune: $java was not found; install Java 17 or newer, or set JAVA_HOME" >&2
  exit 1
fi
for launcher in "$modules"/certune-launcher-*.jar; do :; done

# The folder for this Java and these jars: in CERTUNE_CACHE, beside Certune, or else in the user's own cache.
find_store() {
  key=$(LC_ALL=C TZ=UTC ls -iLn "$(command -v "$java")" "$modules"/*.jar | cksum)
  name=start-${key%% *}
  store=${CERTUNE_CACHE:-$cache}/$name
  if [ -z "${CERTUNE_CACHE:-}" ] && [ ! -d "$store" ] && [ ! -w "${cache%/*}" ]; then
    store=${XDG_CACHE_HOME:-${HOME:-/nonexistent}/.cache}/certune/$name
  fi
  if [ ! -d "$store" ] && mkdir -p "$store" 2>/dev/null; then
    # The three newest stay, for those who change between Javas or releases.
    (cd "${store%/*}" && ls -dt start-* | grep '^start-[0-9]*$' | tail -n +4 | xargs rm -rf) 2>/dev/null || true
  fi
}

# rehearse COMMAND STUDY
rehearse() {
  "$java" "@$bin/jvm.options" "-Dcertune.moduleIndex=$store/modules" "-XX:DumpLoadedClassList=$store/$1.new" \
    -jar "$launcher" "$1" "$examples/$2" --out "$store/result" || true
  rm -rf "$store/result"
}

# Adds the new lists to the archive, which takes its name only when it is whole. Of several runs at once, one does it.
update_archive() (
  java=$(command -v "$java")
  case $java in /*) ;; *) java=$PWD/$java ;; esac
  cd "$store" || exit
  store=$PWD
  # A run that was killed here has left its work behind.
  find . -name work -prune -mmin +10 -exec rm -rf {} +
  mkdir work || exit
  trap 'rm -rf "$store/work"' EXIT
  trap exit HUP INT TERM
  for list in *.new; do mv "$list" "${list%.new}.classes"; done
  find . -name '*.part' -mmin +1440 -exec rm -f {} +
  # Newer Javas number the classes of each list.
  awk '{ sub(/ id: .*/, "") } !seen[$0]++' ./*.classes >work/all
  # A few more classes are not worth the work.
  [ ! -f archived ] || [ $(($(wc -l <work/all) - $(wc -l <archived))) -gt 200 ] || exit
  nice -n 19 "$java" "@$bin/jvm.options" -Xshare:dump -XX:SharedClassListFile=work/all \
    -XX:SharedArchiveFile=work/classes.jsa -cp "$launcher" -p "$modules" --add-modules org.certune.app &&
    sync work/classes.jsa && mv -f work/classes.jsa . && wc -c <classes.jsa >bytes && mv work/all archived
)

case ${1:-} in fit | tune | certify | plan | estimate | design) long=$1 ;; *) long= ;; esac
for argument; do
  case $argument in --help | -h | --version | -V) long= ;; esac
done

store=
list=
if [ "${CERTUNE_CACHE:-}" != off ]; then find_store; fi
if [ -n "$store" ] && [ -w "$store" ]; then
  if [ -n "$examples" ]; then
    { rehearse tune heat-exchanger/study.yaml && rehearse estimate reactor/estimate.yaml; } </dev/null >/dev/null 2>&1
  fi
  for new in "$store"/*.new; do :; done
  if [ -f "$new" ] && [ -n "$examples" ]; then
    update_archive </dev/null >/dev/null 2>&1 || true
  elif [ -f "$new" ] && [ -n "$long" ]; then
    # It takes longer than the command, so it runs beside it, on whatever time the cores have to spare.
    update_archive </dev/null >/dev/null 2>&1 &
  fi
  if [ -n "$long" ] && [ ! -f "$store/$long.classes" ] && [ ! -f "$store/$long.new" ]; then list=$store/$long.$$.part; fi
fi

# Java crashes on an archive that is cut short, as by a copy to a full disk.
archive=
if [ -n "$store" ] && [ -r "$store/classes.jsa" ] && [ -r "$store/bytes" ] &&
  [ "$(wc -c <"$store/classes.jsa")" = "$(cat "$store/bytes")" ]; then
  archive=$store/classes.jsa
fi
case ${1:-} in estimate | --help | -h | '') brief=@$bin/brief.options ;; *) brief= ;; esac
# Linux hands a new heap over in fewer faults with large pages. Java would warn where it has none to give.
pages=
{ read -r pages </sys/kernel/mm/transparent_hugepage/enabled; } 2>/dev/null || true
case $pages in *'[madvise]'*) pages=-XX:+UseTransparentHugePages ;; *) pages= ;; esac
if [ -t 2 ]; then terminal=true; else terminal=false; fi

# CERTUNE_JAVA_OPTS is split into words on purpose.
exec "$java" "@$bin/jvm.options" ${brief:+"$brief"} $pages ${store:+"-Dcertune.moduleIndex=$store/modules"} \
  ${archive:+"-XX:SharedArchiveFile=$archive"} ${list:+"-XX:DumpLoadedClassList=$list" "-Dcertune.classList=$list"} \
  "-Dcertune.terminal=$terminal" ${plugins:+"-Dcertune.plugins=$plugins"} "-Dcertune.connections=$connections" \
  ${CERTUNE_JAVA_OPTS:-} -jar "$launcher" "$@"
