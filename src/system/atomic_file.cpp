#include "system/disk.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <system_error>

#include "core/diagnostic.hpp"
#include "core/text.hpp"
#include "messages/system.hpp"

namespace tco {
namespace {

/// Holds back the signals that would end the program while a temporary file exists.
class SignalsHeld {
 public:
  SignalsHeld() {
    sigset_t held;
    sigemptyset(&held);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGXFSZ}) sigaddset(&held, signal);
    pthread_sigmask(SIG_BLOCK, &held, &before_);
  }
  SignalsHeld(const SignalsHeld&) = delete;
  SignalsHeld& operator=(const SignalsHeld&) = delete;
  ~SignalsHeld() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

 private:
  sigset_t before_{};
};

bool write_all(int file, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(file, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
  }
  return fsync(file) == 0;
}

/// Where a link leads, so that the link stays.
std::filesystem::path real_target(const std::filesystem::path& path) {
  std::error_code no_link;
  const auto real = std::filesystem::canonical(path, no_link);
  return no_link ? path : real;
}

std::filesystem::path temporary_beside(const std::filesystem::path& target) {
  return target.parent_path() / fmt::format(".{}.{}.tmp", target.filename().string(), getpid());
}

SystemError unwritable(const std::filesystem::path& path, int error) {
  return SystemError(msg::file_unwritable(path.string(), lower(std::generic_category().message(error))));
}

}  // namespace

void check_writable(const std::filesystem::path& path) {
  const std::filesystem::path target = real_target(path);
  if (!disk().is_regular(target)) throw SystemError(msg::file_unwritable(path.string(), msg::is_no_regular_file()));
  if (access(target.c_str(), W_OK) != 0 && errno != ENOENT) throw unwritable(path, errno);
  const std::filesystem::path temporary = temporary_beside(target);
  const SignalsHeld held;
  const int file = open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (file < 0) throw unwritable(path, errno);
  close(file);
  unlink(temporary.c_str());
}

void write_atomically(const std::filesystem::path& path, std::string_view bytes) { write_atomically({{path, bytes}}); }

void write_atomically(const FileContents& files) {
  const SignalsHeld held;
  std::vector<std::filesystem::path> temporaries;
  const auto give_up = [&](const std::filesystem::path& path, int error) {
    for (const auto& temporary : temporaries) unlink(temporary.c_str());
    throw unwritable(path, error);
  };
  for (const auto& [path, bytes] : files) {
    const std::filesystem::path target = real_target(path);
    const int file = open(temporary_beside(target).c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file < 0) give_up(path, errno);
    temporaries.push_back(temporary_beside(target));
    if (struct stat old{}; stat(target.c_str(), &old) == 0) fchmod(file, old.st_mode & 0777U);
    int error = write_all(file, bytes) ? 0 : errno;
    if (close(file) != 0 && error == 0) error = errno;
    if (error != 0) give_up(path, error);
  }
  for (std::size_t i = 0; i < files.size(); ++i) {
    if (rename(temporaries[i].c_str(), real_target(files[i].first).c_str()) != 0) give_up(files[i].first, errno);
  }
}

}  // namespace tco
