from fitspress.cli import main

main()
