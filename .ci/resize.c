/*
 * Usage: resize.exe COMMAND
 *
 * Runs a command, and meanwhile gives the console's window the columns and rows that are written in
 * the file `size`. Wine's console does not follow the size of its terminal, so a test resizes it so.
 */
#include <stdio.h>
#include <windows.h>

static void resize(int columns, int rows) {
    HANDLE screen = CreateFileA("CONOUT$", GENERIC_READ | GENERIC_WRITE,
                                FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, OPEN_EXISTING, 0, NULL);
    SMALL_RECT window = {0, 0, columns - 1, rows - 1};
    SetConsoleWindowInfo(screen, TRUE, &window);
    CloseHandle(screen);
}

int main(int argc, char **argv) {
    STARTUPINFOA startup = {.cb = sizeof startup};
    PROCESS_INFORMATION child;
    if (argc != 2 || !CreateProcessA(NULL, argv[1], NULL, NULL, TRUE, 0, NULL, NULL, &startup, &child))
        return 1;
    SetConsoleCtrlHandler(NULL, TRUE); /* Ctrl-C is for the command. */
    while (WaitForSingleObject(child.hProcess, 50) == WAIT_TIMEOUT) {
        FILE *file = fopen("size", "r");
        int columns, rows;
        if (file && fscanf(file, "%d %d", &columns, &rows) == 2) resize(columns, rows);
        if (file) fclose(file);
    }
    return 0;
}
