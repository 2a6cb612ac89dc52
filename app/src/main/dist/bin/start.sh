# Starts Java for both launchers, which set these first:
#   bin       the folder of this file
#   modules   Certune's jars
#   examples  the example studies
#   cache     where to keep what speeds up a start, if that place can be written
#   plugins, connections  folders of plugins; the first may be empty
#
# Two files halve a short command: an index of the modules, and an archive of the classes that commands load, already
# parsed and verified. They are made once for each Java and each set of jars. Each is checked again when it is read,
# and passed over if it does not fit.

java=${JAVA_HOME:+$JAVA_HOME/bin/}java
if ! command -v "$java" >/dev/null; then
  echo "certune: $java was not found; install Java 17 or newer, or set JAVA_HOME" >&2
  exit 1
fi
for launcher in "$modules"/certune-launcher-*.jar; do :; done

# The folder for this Java and these jars: in CERTUNE_CACHE, beside Certune, or else in the user's own cache.
find_prepared() {
  key=$(LC_ALL=C TZ=UTC ls -iLn "$(command -v "$java")" "$modules"/*.jar | cksum)
  name=start-${key%% *}
  prepared=${CERTUNE_CACHE:-$cache}/$name
  if [ -z "${CERTUNE_CACHE:-}" ] && [ ! -d "$prepared" ] && [ ! -w "${cache%/*}" ]; then
    prepared=${XDG_CACHE_HOME:-${HOME:-/nonexistent}/.cache}/certune/$name
  fi
}

# Of several first runs at once, one makes the folder and the others go on without its files.
claim_prepared() {
  # A run that was killed while it prepared has left its work behind.
  if [ -d "$prepared/work" ] && [ -n "$(find "$prepared/work" -prune -mmin +30 2>/dev/null)" ]; then rm -rf "$prepared"; fi
  [ ! -d "$prepared" ] && mkdir -p "${prepared%/*}" 2>/dev/null && mkdir "$prepared" 2>/dev/null
}

# list_classes NAME ARGUMENT...: runs a command, and notes the classes that it loads.
list_classes() {
  list=$work/$1.classes
  shift
  "$java" "@$bin/jvm.options" "-Dcertune.moduleIndex=$prepared/modules" "-XX:DumpLoadedClassList=$list" \
    -jar "$launcher" "$@"
}

# The archive takes its name only when it is whole. An attempt that fails is not repeated; one that is interrupted is.
prepare() (
  work=$prepared/work
  trap 'rm -rf "$prepared"; exit 1' HUP INT TERM
  mkdir "$work"
  "$java" "@$bin/jvm.options" -cp "$launcher" org.certune.launcher.ModuleIndex "$modules" "$prepared/modules"
  list_classes tune tune "$examples/heat-exchanger/study.yaml" --out "$work/tune"
  list_classes estimate estimate "$examples/reactor/estimate.yaml" --out "$work/estimate"
  list_classes help --help
  # Newer Javas number the classes of each list.
  awk '{ sub(/ id: .*/, "") } !seen[$0]++' "$work"/*.classes >"$work/all"
  "$java" "@$bin/jvm.options" -XX:TieredStopAtLevel=1 -Xshare:dump "-XX:SharedClassListFile=$work/all" \
    "-XX:SharedArchiveFile=$work/classes.jsa" -cp "$launcher" -p "$modules" --add-modules org.certune.app &&
    sync "$work/classes.jsa" && mv "$work/classes.jsa" "$prepared"
  rm -rf "$work"
  # The three newest stay, for those who change between Javas or releases.
  cd "${prepared%/*}" && ls -dt start-* | grep '^start-[0-9]*$' | tail -n +4 | xargs rm -rf
)

if [ -t 2 ]; then terminal=true; else terminal=false; fi

index=
archive=
if [ "${CERTUNE_CACHE:-}" != off ]; then
  find_prepared
  # A controller that a plant waits for must not be held up.
  if [ "${1:-}" != control ] && claim_prepared; then
    if $terminal; then echo "Preparing Certune to start quickly; this is done once..." >&2; fi
    prepare </dev/null >/dev/null 2>&1 || true
  fi
  index=$prepared/modules
  if [ -r "$prepared/classes.jsa" ]; then archive=-XX:SharedArchiveFile=$prepared/classes.jsa; fi
fi

case ${1:-} in estimate | --help | -h | '') brief=@$bin/brief.options ;; *) brief= ;; esac

# CERTUNE_JAVA_OPTS is split into words on purpose.
exec "$java" "@$bin/jvm.options" ${brief:+"$brief"} ${archive:+"$archive"} "-Dcertune.moduleIndex=$index" \
  "-Dcertune.terminal=$terminal" ${plugins:+"-Dcertune.plugins=$plugins"} "-Dcertune.connections=$connections" \
  ${CERTUNE_JAVA_OPTS:-} -jar "$launcher" "$@"
