# shellcheck shell=bash
# Set-up shared by the scripts beside this file. Everything that it prints goes to standard error. It also runs in the
# Bash 3.2 of macOS, where expanding an empty array is an error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
project=$root

build_packages=(g++ cmake ninja-build libboost-dev libboost-filesystem-dev libboost-iostreams-dev
  libboost-program-options-dev libcctz-dev libcpp-httplib-dev libeigen3-dev libfmt-dev
  libpugixml-dev libssl-dev libutf8proc-dev libxlsxwriter-dev libyaml-cpp-dev nlohmann-json3-dev pkg-config tzdata)

# Homebrew's formula for a Debian package. Nothing, if macOS has it or the build can do without.
formula_for() {
  case $1 in
    catch2 | cmake) echo "$1" ;;
    ninja-build) echo ninja ;;
    libboost-dev) echo boost ;;
    libeigen3-dev) echo eigen ;;
    libssl-dev) echo openssl@3 ;;
    libxlsxwriter-dev) echo libxlsxwriter ;;
    nlohmann-json3-dev) echo nlohmann-json ;;
    libcctz-dev | libcpp-httplib-dev | libfmt-dev | libpugixml-dev | libutf8proc-dev | libyaml-cpp-dev)
      local name=${1#lib}
      echo "${name%-dev}"
      ;;
  esac
}

has_apt() { command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; }

require_debian() {
  has_apt && return
  echo "This takes its libraries from Debian. Run it there, or in a container of debian:12." >&2
  exit 3
}

# Installs those of the given Debian packages that are missing. Without apt it does nothing.
install_packages() {
  has_apt || return 0
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  if (($(id -u) != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "Some packages are missing. As root, run: apt-get install ${missing[*]}" >&2
      exit 3
    fi
    as_root=(sudo)
  fi
  echo "Installing ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq >&2 || echo "Trying the package lists as they are." >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends \
    "${missing[@]}" </dev/null >&2 || exit 3
}

install_formulae() {
  local package formula installed missing=()
  installed=" $(brew list --formula -1 | tr '\n' ' ') "
  for package in "$@"; do
    formula=$(formula_for "$package")
    [[ -z $formula || $installed == *" $formula "* ]] || missing+=("$formula")
  done
  if ((${#missing[@]})); then
    echo "Installing ${missing[*]}" >&2
    brew install --formula "${missing[@]}" </dev/null >&2 || exit 3
  fi
  CMAKE_PREFIX_PATH=${CMAKE_PREFIX_PATH:+$CMAKE_PREFIX_PATH:}$(brew --prefix)
  export CMAKE_PREFIX_PATH
}

# With apt or Homebrew. With neither, CMake names the libraries that are missing.
install_build_packages() {
  if has_apt; then
    # Any flavour of libcurl will do, and they conflict with each other.
    if ! command -v curl-config >/dev/null || [[ $(curl-config --prefix) != /usr ]]; then
      build_packages+=(libcurl4-openssl-dev)
    fi
    install_packages "${build_packages[@]}"
  elif command -v brew >/dev/null; then
    install_formulae "${build_packages[@]}"
  fi
  if ! command -v cmake >/dev/null; then
    echo "Building tco needs CMake 3.22 and a C++20 compiler. Install them, or Homebrew (https://brew.sh) on a Mac." >&2
    exit 3
  fi
}

# Puts the given packages from conda-forge into the folder $1, unless it is there.
conda_environment() {
  [[ -d $1/conda-meta ]] && return
  if ! command -v micromamba >/dev/null; then
    echo "This needs ${*:2} from conda-forge. Install micromamba (https://mamba.readthedocs.io), and run it again." >&2
    exit 3
  fi
  micromamba create --yes --quiet --prefix "$1" --override-channels --channel conda-forge "${@:2}" >&2
}

# Unpacks the given source packages of Debian 12 in the folder $1. With package lists of its own, it needs no root and
# changes nothing in the system's.
debian_sources() {
  local lists=$1/apt library
  mkdir -p "$lists/state/partial"
  local options=(-qq -o "Dir::Etc::SourceList=$lists/sources.list" -o Dir::Etc::SourceParts=/dev/null -o "Dir::State::Lists=$lists/state"
    -o "Dir::Cache=$lists" -o APT::Sandbox::User="$(id -un)")
  echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] ${DEBIAN_MIRROR:-http://deb.debian.org/debian} bookworm main" \
    >"$lists/sources.list"
  (cd "$lists" && apt-get "${options[@]}" update && apt-get "${options[@]}" source --download-only "${@:2}") >&2
  for library in "${@:2}"; do
    mkdir "$1/$library"
    tar --extract --strip-components=1 --directory "$1/$library" --file "$(compgen -G "$lists/${library}_*.orig.tar.*" | grep -v '\.asc$')"
  done
  rm -r "$lists"
}

# configure FOLDER [CMAKE_FLAG...]: configures $project.
configure() {
  local log
  if command -v ninja >/dev/null; then export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}; fi
  if ! log=$(cmake -S "$project" -B "$@" 2>&1); then
    echo "$log" >&2
    exit 3
  fi
}

# build FOLDER TARGET [CMAKE_FLAG...]
build() {
  local folder=$1 target=$2
  shift 2
  configure "$folder" "$@"
  cmake --build "$folder" --target "$target" --parallel "$(getconf _NPROCESSORS_ONLN)" >&2 || exit 3
}
