/* What Linux allows, read from folders that stand for /proc and /sys. */
#include "support.h"
#include "system/system.h"

#include <sys/stat.h>
#include <unistd.h>

#define MB (UINT64_C(1) << 20)

static const struct {
    const char *files[8][2];
    uint64_t memory;
    uint32_t processors;
} systems[] = {
    {{{"proc/meminfo", "MemTotal:  90000 kB\nMemAvailable:    51200 kB\n"}}, 50 * MB, UINT32_MAX},
    /* The unified hierarchy, where a group above the process's own has the limits. */
    {{{"proc/self/cgroup", "0::/a/b\n"},
      {"sys/fs/cgroup/a/b/memory.max", "max\n"},
      {"sys/fs/cgroup/a/b/cpu.max", "max 100000\n"},
      {"sys/fs/cgroup/a/cpu.max", "250000 100000\n"},
      {"sys/fs/cgroup/a/memory.max", "104857600\n"},
      {"sys/fs/cgroup/a/memory.current", "31457280\n"},
      {"sys/fs/cgroup/a/memory.stat", "anon 5\ninactive_file 10485760\nactive_file 0\n"}},
     80 * MB,
     3},
    /* Files that are in use are free memory too, and the group is throttled above its high mark. */
    {{{"proc/self/cgroup", "0::/\n"},
      {"sys/fs/cgroup/memory.max", "2147483648\n"},
      {"sys/fs/cgroup/memory.current", "1908408320\n"},
      {"sys/fs/cgroup/memory.stat", "active_file 1887436800\ninactive_file 0\n"}},
     2028 * MB,
     UINT32_MAX},
    {{{"proc/self/cgroup", "0::/\n"},
      {"sys/fs/cgroup/memory.max", "104857600\n"},
      {"sys/fs/cgroup/memory.current", "94371840\n"},
      {"sys/fs/cgroup/memory.stat", "slab_unreclaimable 1048576\nslab_reclaimable 52428800\n"}},
     60 * MB,
     UINT32_MAX},
    {{{"proc/self/cgroup", "0::/a\n"},
      {"sys/fs/cgroup/a/memory.max", "max\n"},
      {"sys/fs/cgroup/a/memory.high", "10485760\n"}},
     10 * MB,
     UINT32_MAX},
    /* The older ones: a limit above the mount, and a subgroup below it. */
    {{{"proc/self/cgroup", "4:memory:/pod/box\n"},
      {"sys/fs/cgroup/memory/memory.limit_in_bytes", "9223372036854771712\n"},
      {"sys/fs/cgroup/memory/memory.usage_in_bytes", "6291456\n"},
      {"sys/fs/cgroup/memory/memory.stat",
       "active_file 1\nhierarchical_memory_limit 41943040\ntotal_inactive_file 1048576\n"
       "total_active_file 2097152\n"}},
     37 * MB,
     UINT32_MAX},
    {{{"proc/self/cgroup", "4:memory:/box/7/job\n2:cpu:/box/7/job"},
      {"sys/fs/cgroup/memory/memory.limit_in_bytes", "67108864\n"},
      {"sys/fs/cgroup/memory/job/memory.limit_in_bytes", "33554432\n"},
      {"sys/fs/cgroup/cpu/job/cpu.cfs_quota_us", "200000\n"},
      {"sys/fs/cgroup/cpu/job/cpu.cfs_period_us", "100000\n"}},
     32 * MB,
     2},
    /* The older ones, in a container that sees its own group as the top. */
    {{{"proc/self/cgroup", "5:cpuset:/x\n4:memory:/box/7\n2:cpuacct,cpu:/box/7\n0::/\n"},
      {"proc/meminfo", "MemAvailable: 512000 kB\n"},
      {"sys/fs/cgroup/memory/memory.limit_in_bytes", "67108864\n"},
      {"sys/fs/cgroup/cpu/cpu.cfs_quota_us", "50000\n"},
      {"sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000\n"}},
     64 * MB,
     1},
    {{{"proc/self/cgroup", "1:cpu:/\n4:memory:/\n"},
      {"sys/fs/cgroup/memory/memory.limit_in_bytes", "1048576\n"},
      {"sys/fs/cgroup/memory/memory.usage_in_bytes", "2097152\n"},
      {"sys/fs/cgroup/cpu/cpu.cfs_quota_us", "-1\n"},
      {"sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000\n"}},
     0,
     UINT32_MAX},
};

/* Writes a file with its folders, or for NULL removes it with those that are then empty. */
static void set_file(const char *root, const char *name, const char *text)
{
    char path[256];
    snprintf(path, sizeof path, "%s/%s", root, name);
    if (!text) {
        while (strlen(path) >= strlen(root) && remove(path) == 0)
            *strrchr(path, '/') = '\0';
        return;
    }
    for (char *slash = path + strlen(root); (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        mkdir(path, 0700);
    }
    FILE *file = fopen(path, "w");
    ck_assert_ptr_nonnull(file);
    fputs(text, file);
    fclose(file);
}

START_TEST(the_least_limit_counts)
{
    for (size_t i = 0; i < COUNT(systems); i++) {
        char root[] = "/tmp/limits-XXXXXX";
        ck_assert_ptr_nonnull(mkdtemp(root));
        for (size_t file = 0; systems[i].files[file][0]; file++)
            set_file(root, systems[i].files[file][0], systems[i].files[file][1]);
        const uint64_t memory = mm_memory_allowed(root);
        const uint32_t processors = mm_processors_allowed(root);
        for (size_t file = 0; systems[i].files[file][0]; file++)
            set_file(root, systems[i].files[file][0], NULL);
        ck_assert_uint_eq(memory, systems[i].memory);
        ck_assert_uint_eq(processors, systems[i].processors);
    }
}
END_TEST

SUITE(limits, the_least_limit_counts)
