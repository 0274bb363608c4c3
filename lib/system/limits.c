/* What the system lets this process use. Linux grants memory that it does not have, and counts
 * processors that a control group may not use, so there its files are read. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE /* NOLINT: the C library's name for "also POSIX" */
#endif

#include "system/system.h"

#ifdef __linux__

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#define LIMIT_TEXT_BYTES 4096
#define MOUNT "/sys/fs/cgroup/"
#define NO_LIMIT UINT64_MAX

typedef struct limit_text {
    char text[LIMIT_TEXT_BYTES];
} limit_text;

/* A text, and `length` bytes of another. It is empty if they do not fit. */
static limit_text joined(const char *start, const char *more, size_t length)
{
    limit_text path = {""};
    const size_t used = strlen(start);
    if (used + length < sizeof path.text) {
        memcpy(path.text, start, used + 1);
        memcpy(path.text + used, more, length);
    }
    return path;
}

/* A line end and the start of a file, if there is one. So every line comes after a line end. */
static limit_text text_of(const char *folder, const char *name)
{
    limit_text content = {"\n"};
    const int file = open(joined(folder, name, strlen(name)).text, O_RDONLY | O_CLOEXEC);
    if (file >= 0) {
        const ssize_t size = read(file, content.text + 1, sizeof content.text - 2);
        content.text[size > 0 ? size + 1 : 1] = '\0';
        close(file);
    }
    return content;
}

/* The number after the first `key` in a file. There is none in "max" or "-1". */
static uint64_t number_in(const char *folder, const char *name, const char *key, uint64_t otherwise)
{
    const limit_text content = text_of(folder, name);
    const char *at = strstr(content.text, key);
    if (!at)
        return otherwise;
    at += strlen(key);
    at += strspn(at, " ");
    return *at >= '0' && *at <= '9' ? strtoull(at, NULL, 10) : otherwise;
}

static uint64_t least_of(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

/* Cached files and the kernel's caches are free memory, since the group gives them up before it
 * fails. */
static uint64_t memory_left_in(const char *group, bool is_unified)
{
    uint64_t limit, used, cached;
    if (is_unified) {
        limit = least_of(number_in(group, "/memory.max", "\n", NO_LIMIT),
                         number_in(group, "/memory.high", "\n", NO_LIMIT));
        used = number_in(group, "/memory.current", "\n", 0);
        cached = number_in(group, "/memory.stat", "\nactive_file", 0) +
                 number_in(group, "/memory.stat", "\ninactive_file", 0) +
                 number_in(group, "/memory.stat", "\nslab_reclaimable", 0);
    } else {
        limit = least_of(number_in(group, "/memory.limit_in_bytes", "\n", NO_LIMIT),
                         number_in(group, "/memory.stat", "\nhierarchical_memory_limit", NO_LIMIT));
        used = number_in(group, "/memory.usage_in_bytes", "\n", 0);
        cached = number_in(group, "/memory.stat", "\ntotal_active_file", 0) +
                 number_in(group, "/memory.stat", "\ntotal_inactive_file", 0);
    }
    return limit == NO_LIMIT ? limit : limit - least_of(limit, used - least_of(used, cached));
}

static uint64_t processors_in(const char *group, bool is_unified)
{
    const uint64_t quota = number_in(group, is_unified ? "/cpu.max" : "/cpu.cfs_quota_us", "\n", 0);
    const uint64_t period = is_unified ? number_in(group, "/cpu.max", " ", 0)
                                       : number_in(group, "/cpu.cfs_period_us", "\n", 0);
    return quota && period ? (quota + period - 1) / period : NO_LIMIT;
}

/* Whether a list such as "cpu,cpuacct:" names the controller. */
static bool names_controller(const char *list, const char *controller)
{
    for (size_t length; (length = strcspn(list, ",:")) > 0; list += length + (list[length] == ','))
        if (length == strlen(controller) && memcmp(list, controller, length) == 0)
            return true;
    return false;
}

/* A container mounts its own group as the top, so the start of a group's path may be missing. This
 * is the longest end of the path that exists. The path ends with its line. */
static limit_text find_group(const limit_text *top, const char *path)
{
    for (;; path += 1 + strcspn(path + 1, "/\n")) {
        const limit_text group = joined(top->text, path, strcspn(path, "\n"));
        if (*path != '/' || access(group.text, F_OK) == 0)
            return group;
    }
}

/* The least limit of this process's groups and all above them. Each is a line such as
 * "4:memory:/a/b", where the unified hierarchy has no name. */
static uint64_t least_in_groups(const char *root, const char *controller,
                                uint64_t (*limit_in)(const char *, bool))
{
    const limit_text groups = text_of(root, "/proc/self/cgroup");
    uint64_t least = NO_LIMIT;
    for (const char *list = groups.text, *path;
         (list = strchr(list, ':')) && (path = strchr(++list, ':'));
         list = path + strcspn(path, "\n")) {
        const bool is_unified = list == path;
        if (!is_unified && !names_controller(list, controller))
            continue;
        const limit_text mount = joined(root, MOUNT, strlen(MOUNT));
        const limit_text top = joined(mount.text, controller, is_unified ? 0 : strlen(controller));
        limit_text group = find_group(&top, path + 1);
        for (char *slash; (slash = strrchr(group.text + strlen(top.text), '/')); *slash = '\0')
            least = least_of(least, limit_in(group.text, is_unified));
        least = least_of(least, limit_in(top.text, is_unified));
    }
    return least;
}

uint64_t mm_memory_allowed(const char *root)
{
    uint64_t least = 1024 * number_in(root, "/proc/meminfo", "MemAvailable:", SIZE_MAX / 1024);
    struct rlimit limit;
    if (getrlimit(RLIMIT_AS, &limit) == 0)
        least = least_of(least, limit.rlim_cur);
    if (getrlimit(RLIMIT_DATA, &limit) == 0)
        least = least_of(least, limit.rlim_cur);
    return least_of(least_of(least, SIZE_MAX), least_in_groups(root, "memory", memory_left_in));
}

uint32_t mm_processors_allowed(const char *root)
{
    return (uint32_t)least_of(UINT32_MAX, least_in_groups(root, "cpu", processors_in));
}

#else

#ifdef MM_ON_POSIX
#include <unistd.h>
#endif

uint64_t mm_memory_allowed(const char *root)
{
    (void)root;
#if defined(MM_ON_POSIX) && defined(_SC_PHYS_PAGES)
    const long pages = sysconf(_SC_PHYS_PAGES), each = sysconf(_SC_PAGESIZE);
    if (pages > 0 && each > 0)
        return (uint64_t)pages * (uint64_t)each;
#endif
    return SIZE_MAX;
}

uint32_t mm_processors_allowed(const char *root)
{
    (void)root;
    return UINT32_MAX;
}

#endif
