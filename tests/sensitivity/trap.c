// Preloaded into a server whose module has a breakpoint on each block. It records the block, puts
// the original byte back and goes on, so each block costs one signal.

#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <ucontext.h>
#include <unistd.h>

static const unsigned char* original;
static unsigned char* reached;

static void* map_file(const char* variable, int writable) {
  const int file = open(getenv(variable), writable ? O_RDWR : O_RDONLY);
  void* bytes = mmap(NULL, lseek(file, 0, SEEK_END), PROT_READ | (writable ? PROT_WRITE : 0),
                     MAP_SHARED, file, 0);
  if (bytes == MAP_FAILED) abort();
  close(file);
  return bytes;
}

static void on_trap(int signal, siginfo_t* info, void* context) {
  static unsigned char* base;
  unsigned char* at = (unsigned char*)--((ucontext_t*)context)->uc_mcontext.gregs[REG_RIP];
  Dl_info module;
  if (base == NULL && dladdr(at, &module)) base = module.dli_fbase;
  mprotect((void*)((uintptr_t)at & ~(uintptr_t)4095), 1, PROT_READ | PROT_WRITE | PROT_EXEC);
  *at = original[at - base];
  reached[at - base] = 1;
}

__attribute__((constructor)) static void install(void) {
  original = map_file("TRAP_ORIGINAL", 0);
  reached = map_file("TRAP_REACHED", 1);
  const struct sigaction action = {.sa_sigaction = on_trap, .sa_flags = SA_SIGINFO};
  sigaction(SIGTRAP, &action, NULL);
}
