// Tells Pipbook of this account, through files in the terminal's common folder. It only reads the account.
#property description "Writes this account's history and open positions to files for Pipbook. It never trades."
#property version "2.00"

#define DRAFT_FILE "writing.tmp"
#include "PipbookMT5.mqh"
#include "PipbookExpert.mqh"
