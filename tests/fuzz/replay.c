/* Runs a fuzz target on each file of a folder, without libFuzzer. */
#include "fuzz.h"

#include <dirent.h>
#include <unistd.h>

int main(int argc, char **argv)
{
    static uint8_t data[65536];
    unsigned count = 0;
    DIR *folder = argc == 2 && chdir(argv[1]) == 0 ? opendir(".") : NULL;
    MUST(folder);
    for (const struct dirent *entry; (entry = readdir(folder));) {
        if (entry->d_name[0] == '.')
            continue;
        FILE *file = fopen(entry->d_name, "rb");
        MUST(file);
        LLVMFuzzerTestOneInput(data, fread(data, 1, sizeof data, file));
        fclose(file);
        count++;
    }
    closedir(folder);
    return count == 0;
}
