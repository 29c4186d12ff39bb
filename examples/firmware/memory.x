/* A microcontroller with 32 KiB of flash and 4 KiB of RAM, at the addresses of QEMU's micro:bit. */
MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 32K
  RAM   : ORIGIN = 0x20000000, LENGTH = 4K
}
