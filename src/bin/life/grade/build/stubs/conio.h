/* A stub for the part of <conio.h> that a console Life uses. console.c has the functions. */

#ifndef LIFE_CONIO_H
#define LIFE_CONIO_H

#ifdef __cplusplus
extern "C" {
#endif

int getch(void), _getch(void);
int getche(void), _getche(void);
int kbhit(void), _kbhit(void);

#ifdef __cplusplus
void life_gotoxy(int column, int row), life_clrscr(void), life_textcolor(int colour);
}

/* Only Borland's header has these, and many students write their own. C needs no declaration, and in
   C++ a student's function is chosen before a template. */
template <class = void> void gotoxy(int column, int row) { life_gotoxy(column, row); }
template <class = void> void clrscr() { life_clrscr(); }
template <class = void> void textcolor(int colour) { life_textcolor(colour); }
#endif
#endif
